/**
 * What TeaVM's Java library lacks or gets wrong, and the plugin that puts it in as the page is
 * compiled.
 */
@NullMarked
package org.sightline.page.teavm;

import org.jspecify.annotations.NullMarked;
