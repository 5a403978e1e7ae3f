package org.sightline.world.setting;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.sightline.world.Item;
import org.sightline.world.Limits;

/**
 * Describes one component of a {@link SettingsRecord}. The file's keys and checks, the property
 * sheet and the reference all follow from it. The default is the component's value in the record's
 * {@code DEFAULTS} constant.
 */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
  String label();

  /** One sentence for someone who has never seen the setting. */
  String help();

  String unit() default "";

  double min() default -Limits.COORDINATE;

  double max() default Limits.COORDINATE;

  /** The only values that a whole number may take, if not the whole range. */
  int[] oneOf() default {};

  /** What null means, in a word or two. Empty for a setting that cannot be null. */
  String absent() default "";

  /** Whether a file must give the setting. */
  boolean required() default false;

  /** The kind of item whose id the setting holds, if it holds an id. */
  Class<? extends Item> refersTo() default Item.class;
}
