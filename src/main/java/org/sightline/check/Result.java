package org.sightline.check;

import org.sightline.search.Judgement;
import org.sightline.search.Query;
import org.sightline.search.Transcript;

/** How one trial went. */
record Result(Trial trial, Query query, Transcript run, Judgement judgement) {
  boolean failed() {
    return judgement.flaw() != null;
  }

  boolean is(Judgement.Flaw flaw) {
    return judgement.flaw() == flaw;
  }
}
