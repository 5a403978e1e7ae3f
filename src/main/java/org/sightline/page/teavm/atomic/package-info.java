/** Stands for part of java.util.concurrent.atomic, which Jackson uses. */
@NullMarked
package org.sightline.page.teavm.atomic;

import org.jspecify.annotations.NullMarked;
