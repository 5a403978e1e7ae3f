/**
 * What every part of the window shares: commands, notices and background work. Internal: it may
 * change in any release.
 */
@NullMarked
package org.sightline.window.shell;

import org.jspecify.annotations.NullMarked;
