/** Commands and menus, described once for both front ends. */
@NullMarked
package org.sightline.session.menu;

import org.jspecify.annotations.NullMarked;
