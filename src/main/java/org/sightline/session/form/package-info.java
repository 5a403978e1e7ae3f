/**
 * The dialogs that edit a scenario, described as blocks. Internal: it may change in any release.
 */
@NullMarked
package org.sightline.session.form;

import org.jspecify.annotations.NullMarked;
