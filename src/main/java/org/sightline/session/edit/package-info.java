/**
 * Edits as pure functions from one scenario to the next, and the seeded map generators. Internal:
 * it may change in any release.
 */
@NullMarked
package org.sightline.session.edit;

import org.jspecify.annotations.NullMarked;
