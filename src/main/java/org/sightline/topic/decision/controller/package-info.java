/** Runs state machines and behaviour trees. */
@NullMarked
package org.sightline.topic.decision.controller;

import org.jspecify.annotations.NullMarked;
