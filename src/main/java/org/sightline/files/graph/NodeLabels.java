package org.sightline.files.graph;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sightline.world.Wording;

/** Names nodes as their own tool draws them, and keeps the names different. */
final class NodeLabels {
  /** A label that is longer is a description, and its node keeps its id. */
  private static final int LONGEST = 60;

  private static final Pattern WITH_H =
      Pattern.compile("(?i)(.*?)[ ,]*\\(?\\bh(?:\\([^()]*\\))? ?[=:] ?(\\d{1,9}(?:\\.\\d+)?)\\)?");

  private NodeLabels() {}

  /** Returns the name of each node that is not called by its id. */
  static Map<String, String> names(List<FileGraph.Node> nodes, Consumer<String> remarks) {
    List<String> wanted = nodes.stream().map(NodeLabels::wanted).toList();
    Map<String, Long> uses =
        wanted.stream().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    Set<String> taken = new HashSet<>(wanted);
    Map<String, String> names = new HashMap<>();
    String shared = null;
    for (int i = 0; i < nodes.size(); i++) {
      String id = nodes.get(i).id();
      String name = wanted.get(i);
      if (name.equals(id)) {
        continue;
      }
      if (uses.getOrDefault(name, 0L) > 1) {
        do {
          name += " (" + id + ")";
        } while (!taken.add(name));
        shared = shared == null ? name : shared;
      }
      names.put(id, name);
    }
    if (!names.isEmpty()) {
      remarks.accept(
          "Nodes are named by their labels."
              + (shared == null
                  ? ""
                  : " Where a label is used twice, the id is added, as in "
                      + Wording.quoted(shared)
                      + "."));
    }
    return names;
  }

  /** The h of a label such as "Arad (h = 366)". */
  static OptionalDouble hIn(String label) {
    if (label.length() > LONGEST || !(label.contains("=") || label.contains(":"))) {
      return OptionalDouble.empty();
    }
    Matcher withH = WITH_H.matcher(label);
    return withH.matches()
        ? OptionalDouble.of(Double.parseDouble(withH.group(2)))
        : OptionalDouble.empty();
  }

  private static String wanted(FileGraph.Node node) {
    String label = node.label();
    String name = hIn(label).isPresent() ? WITH_H.matcher(label).replaceFirst("$1") : label;
    return name.isEmpty() || name.length() > LONGEST ? node.id() : name;
  }
}
