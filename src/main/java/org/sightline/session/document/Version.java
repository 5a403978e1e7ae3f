package org.sightline.session.document;

import org.sightline.world.Scenario;

/**
 * A scenario at one point of its undo history.
 *
 * @param file the name of the file that was opened as an edit to give it, or empty if none was
 */
public record Version(Scenario scenario, String file) {}
