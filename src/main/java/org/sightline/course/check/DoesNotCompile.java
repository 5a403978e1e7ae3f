package org.sightline.course.check;

import java.util.List;
import org.sightline.algorithm.search.student.SourceLine;

/** Why a student's file gave no pathfinder. */
public final class DoesNotCompile extends Exception {
  private static final long serialVersionUID = 1;

  /**
   * Has no known line, and no {@code code}, if it is about the file as a whole.
   *
   * @param mayCompileElsewhere whether a library or a later release of the language could be all
   *     that is lacking
   */
  public record Complaint(
      SourceLine line, String message, String code, boolean mayCompileElsewhere) {
    public Complaint mayCompileElsewhere(boolean may) {
      return new Complaint(line, message, code, may);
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
    this(List.of(new Complaint(SourceLine.UNKNOWN, message, "", false)));
  }

  public List<Complaint> complaints() {
    return complaints;
  }
}
