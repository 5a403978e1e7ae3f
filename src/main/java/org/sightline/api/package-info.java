/** The types that other programs may rely on. They keep working in every later release. */
@NullMarked
package org.sightline.api;

import org.jspecify.annotations.NullMarked;
