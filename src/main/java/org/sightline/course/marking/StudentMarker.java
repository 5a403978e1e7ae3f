package org.sightline.course.marking;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Questions;
import org.sightline.course.homework.QuestionsVersion;
import org.sightline.course.homework.Task;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.marking.upload.Owner;
import org.sightline.course.marking.upload.Upload;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.course.process.Python;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Marks one student's files. Every score is worked out here, from their answers and their code. */
final class StudentMarker {

  private final Assignment assignment;
  private final Upload upload;
  private final HandIns handIns;
  private final List<String> notes = new ArrayList<>();

  private StudentMarker(Assignment assignment, Upload upload) {
    this.assignment = assignment;
    this.upload = upload;
    handIns = new HandIns(assignment, upload.handIns());
  }

  /** Marks one student. Throws {@link BadInput} only if Python is needed and there is none. */
  static StudentMark mark(Assignment assignment, Python python, Uploads uploads, Owner student)
      throws BadInput {
    Upload upload;
    try {
      upload = uploads.of(student);
    } catch (BadInput refusal) {
      String why = "Nothing was marked. " + refusal.getMessage() + ".";
      List<TaskMark> marks =
          assignment.tasks().stream().map(task -> TaskMark.withoutFile(task, why)).toList();
      return new StudentMark(student, "", marks, List.of(why), List.of(why));
    }
    return new StudentMarker(assignment, upload)
        .mark(student, python)
        .doubting(uploads.doubtAbout(student));
  }

  private StudentMark mark(Owner student, Python python) throws BadInput {
    upload.faults().forEach(fault -> notes.add(fault + "."));
    notes.addAll(handIns.notes());
    if (!upload.unused().isEmpty()) {
      notes.add("Not marked: " + Wording.someOf(upload.unused()) + ".");
    }
    CodeMarker code = new CodeMarker(assignment, python, handIns, notes);
    code.run(upload);
    List<TaskMark> marks = new ArrayList<>();
    for (Task task : assignment.tasks()) {
      marks.add(
          task instanceof CodeTask wanted ? code.best(wanted) : markAnswers((QuestionTask) task));
    }
    marks.forEach(mark -> notes.addAll(mark.notes()));
    return new StudentMark(
        student,
        handIns.typedId(),
        marks,
        notes.stream().distinct().toList(),
        doubts(student, marks));
  }

  private List<String> doubts(Owner student, List<TaskMark> marks) {
    List<String> doubts = new ArrayList<>();
    handIns.doubt().ifPresent(doubts::add);
    if (doubts.isEmpty() && upload.mayBeSeveral(student)) {
      doubts.add("These files may be the work of several people.");
    }
    if (!marks.stream().allMatch(TaskMark::isFull)) {
      upload.faults().forEach(fault -> doubts.add(fault + "."));
      handIns.ofUnknownTasks().ifPresent(doubts::add);
    }
    if (upload.mayHaveWorkInTextBox() && marks.stream().anyMatch(TaskMark::lacksFile)) {
      doubts.add("A task has no file, and the platform's text box has a link or text to read.");
    }
    handIns.ofAnotherAssignment().ifPresent(doubts::add);
    marks.forEach(mark -> doubts.addAll(mark.doubts()));
    return doubts.stream().distinct().toList();
  }

  private TaskMark markAnswers(QuestionTask task) {
    if (handIns.isEmpty()) {
      return TaskMark.withoutFile(
          task,
          upload.faults().isEmpty()
              ? "No answers were handed in: none of the files is one that the assignment's page"
                  + " downloads."
              : "No answers could be read.");
    }
    try {
      Questions questions = Questions.of(task, handIns.typedId());
      HandIn.Work work = handIns.workOn(task);
      TaskMark mark = questions.mark(work);
      if (work.answers().isEmpty() || questions.fits(work)) {
        return mark;
      }
      String why =
          "The answers to "
              + task.id()
              + " were given to another version of the task, or to another student's variant.";
      notes.add(why);
      // Only a version that some page wrote can show that the teacher has changed the task since.
      return QuestionsVersion.isVersion(work.version()) ? mark.doubting(List.of(why)) : mark;
    } catch (NoExercise none) {
      return TaskMark.withoutFile(task, StringUtils.capitalize(none.getMessage()) + ".")
          .doubting(List.of("No variant of " + task.id() + " could be made for their id."));
    }
  }
}
