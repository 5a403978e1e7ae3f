package org.sightline.files.graph;

/** Which way an edge can be followed, between its ends as a file lists them. */
enum Way {
  FORWARD,
  BACK,
  BOTH
}
