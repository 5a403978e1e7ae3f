package org.sightline.course.marking.upload;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds the students' names in Blackboard's "TASK_USER". */
final class Blackboard {
  /** The first line of the receipt for each attempt, as in "Name: Ann Lee (alee)". */
  private static final Pattern RECEIPT = Pattern.compile("[^:\\v]*:\\h*(.+?)\\h*\\((.+)\\)\\h*");

  private final String task;

  /** Finds the task's title, which the "TASK_USER" of every student in the class begins with. */
  Blackboard(List<String> prefixes) {
    String shared = StringUtils.getCommonPrefix(prefixes.toArray(String[]::new));
    task = shared.substring(0, shared.lastIndexOf('_') + 1);
  }

  /** Reads the student's name from the receipt, which is the file whose path is empty. */
  Owner ownerOf(String prefix, List<Entry> files) {
    for (Entry file : files) {
      Matcher receipt =
          RECEIPT.matcher(
              file.path().isEmpty() ? file.beginning().lines().findFirst().orElse("") : "");
      if (receipt.matches() && prefix.endsWith("_" + receipt.group(2))) {
        return new Owner(receipt.group(1), receipt.group(2), Owner.Naming.BLACKBOARD);
      }
    }
    String user =
        task.isEmpty()
            ? StringUtils.substringAfterLast(prefix, '_')
            : prefix.substring(task.length());
    return new Owner(user, user, Owner.Naming.BLACKBOARD);
  }
}
