/** Opens a recording on the disk with the files that it names, and follows it as it grows. */
@NullMarked
package org.sightline.files.recording;

import org.jspecify.annotations.NullMarked;
