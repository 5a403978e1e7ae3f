package org.sightline.world.decision;

import java.util.function.UnaryOperator;

/** A part of a machine or tree, through which the behaviours inside it can be rewritten. */
public interface HasActions {
  HasActions withActions(UnaryOperator<Activity> change);
}
