/** Questions about what happens next, and their marking. */
@NullMarked
package org.sightline.session.question;

import org.jspecify.annotations.NullMarked;
