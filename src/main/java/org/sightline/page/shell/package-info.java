/** What the parts of the page share: the session, what is open on the screen, notices and keys. */
@NullMarked
package org.sightline.page.shell;

import org.jspecify.annotations.NullMarked;
