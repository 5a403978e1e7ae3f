package org.sightline.course.check;

import java.util.List;
import org.sightline.algorithm.search.student.SourceLine;

/** The reasons why a student's file gave no pathfinder or behaviour that can be run. */
public final class DoesNotCompile extends Exception {
  private static final long serialVersionUID = 1;

  /** One reason. A reason that is about the whole file has no known line and no {@code code}. */
  public record Complaint(SourceLine line, String message, String code, Kind kind) {
    public enum Kind {
      PLAIN,
      /** A library, or a later release of the language, may be all that is lacking. */
      MAY_COMPILE_ELSEWHERE,
      /** The file compiles, but has no behaviour that can be run. */
      NO_BEHAVIOUR,
      /** The code of this complaint is an adapter, for the student to add to the file. */
      ADAPTER
    }

    public Complaint mayCompileElsewhere(boolean may) {
      return may ? new Complaint(line, message, code, Kind.MAY_COMPILE_ELSEWHERE) : this;
    }

    @Override
    public String toString() {
      return line.isKnown() ? line.atStartOfSentence() + ": " + message : message;
    }
  }

  private final transient List<Complaint> complaints;

  public DoesNotCompile(List<Complaint> complaints) {
    super(complaints.get(0).toString());
    this.complaints = complaints;
  }

  public DoesNotCompile(String message) {
    this(message, Complaint.Kind.PLAIN);
  }

  public DoesNotCompile(String message, Complaint.Kind kind) {
    this(List.of(new Complaint(SourceLine.UNKNOWN, message, "", kind)));
  }

  public List<Complaint> complaints() {
    return complaints;
  }
}
