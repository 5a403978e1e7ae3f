/** Stands for part of java.util.concurrent.locks, which Jackson uses. */
@NullMarked
package org.sightline.page.teavm.locks;

import org.jspecify.annotations.NullMarked;
