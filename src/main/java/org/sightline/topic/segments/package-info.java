/** Three tests of whether two segments meet, and the lab that steps through them. */
@NullMarked
package org.sightline.topic.segments;

import org.jspecify.annotations.NullMarked;
