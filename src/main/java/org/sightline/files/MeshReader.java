package org.sightline.files;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.files.TextFile.Line;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Narration;
import org.sightline.world.Limits;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** Reads and checks a {@code .mesh} file, in which any white space parts two numbers. */
final class MeshReader {
  private static final int MOST_VERTICES = 200_000;
  private static final int MOST_FACES = 400_000;
  private static final int MOST_CORNERS = 64;
  private static final int NO_FACE = -1;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][+-]?\\d{1,3})?");

  /** A polygon. Neighbour i is reached by crossing the side that ends at corner i. */
  private record Face(Line line, boolean open, List<Point> corners, List<Integer> neighbours) {
    Segment side(int i) {
      return new Segment(corners.get((i + corners.size() - 1) % corners.size()), corners.get(i));
    }
  }

  private final TextFile file;
  private final Iterator<Line> lines;
  private Line line = new Line(1, "");
  private StringTokenizer words = new StringTokenizer("");
  private boolean isVersion3;

  MeshReader(TextFile file) {
    this.file = file;
    lines = file.lines();
  }

  MeshFile read() throws BadInput {
    String header = word("the word \"mesh\"");
    if (!header.equalsIgnoreCase("mesh")) {
      throw file.fault(
          line, "a navigation mesh begins with \"mesh\", not " + Wording.quoted(header));
    }
    isVersion3 = whole("the version", 2, 3) == 3;
    int vertexCount = whole("the number of vertices", 3, MOST_VERTICES);
    int faceCount = whole("the number of polygons", 1, MOST_FACES);
    List<Point> vertices = new ArrayList<>();
    while (vertices.size() < vertexCount) {
      vertices.add(new Point(number("a vertex's x"), number("a vertex's y")));
      for (int left = isVersion3 ? 0 : whole("the number of a vertex's polygons", 0, MOST_FACES);
          left > 0;
          left--) {
        whole("a vertex's polygon", NO_FACE, faceCount - 1);
      }
    }
    List<Face> faces = new ArrayList<>();
    for (int corners = 0; faces.size() < faceCount; ) {
      Face face = face(vertices, faceCount);
      faces.add(face);
      corners += face.open() ? face.corners().size() : 0;
      if (corners > Limits.MESH_CORNERS) {
        throw file.fault(
            line,
            "the polygons have over "
                + Narration.count(Limits.MESH_CORNERS, "corner")
                + ", which is the limit");
      }
    }
    if (hasWord()) {
      throw file.fault(
          line, "there is more after the last of the " + Narration.count(faceCount, "polygon"));
    }
    return checked(faces);
  }

  private Face face(List<Point> vertices, int faceCount) throws BadInput {
    boolean open = !isVersion3 || whole("whether a polygon can be crossed", 0, 1) == 1;
    int size = whole("the number of a polygon's corners", 3, MOST_CORNERS);
    Line first = line;
    int base = isVersion3 ? 1 : 0;
    List<Point> corners = new ArrayList<>();
    List<Integer> neighbours = new ArrayList<>();
    while (corners.size() < size) {
      corners.add(
          vertices.get(whole("a polygon's vertex", base, vertices.size() - 1 + base) - base));
    }
    while (neighbours.size() < size) {
      neighbours.add(
          Math.max(
              NO_FACE,
              whole(
                      "a polygon's neighbour",
                      isVersion3 ? -faceCount : NO_FACE,
                      faceCount - 1 + base)
                  - base));
    }
    return new Face(first, open, corners, neighbours);
  }

  private MeshFile checked(List<Face> faces) throws BadInput {
    List<Face> open = faces.stream().filter(Face::open).toList();
    if (open.isEmpty()) {
      throw file.fault(line, "no polygon of the mesh can be crossed");
    }
    Set<Segment> sides = new HashSet<>();
    for (Face face : open) {
      if (!NavMesh.isConvex(face.corners())) {
        throw file.fault(face.line(), "this polygon is not convex, or has no inside");
      }
      for (int i = 0; i < face.corners().size(); i++) {
        if (!sides.add(face.side(i))) {
          throw file.fault(
              face.line(),
              "this polygon overlaps an earlier one, or its corners go round the other way");
        }
      }
    }
    Set<Segment> walls = new HashSet<>();
    for (Face face : open) {
      for (int i = 0; i < face.corners().size(); i++) {
        Segment back = new Segment(face.side(i).to(), face.side(i).from());
        int neighbour = face.neighbours().get(i);
        if (neighbour == NO_FACE && sides.contains(back) && !walls.contains(back)) {
          walls.add(face.side(i));
        } else if (neighbour != NO_FACE
            && IntStream.range(0, faces.get(neighbour).corners().size())
                .mapToObj(faces.get(neighbour)::side)
                .noneMatch(back::equals)) {
          throw file.fault(
              face.line(),
              "this polygon names as a neighbour the one on line "
                  + faces.get(neighbour).line().number()
                  + ", but they do not share that side");
        }
      }
    }
    return new MeshFile(open.stream().map(Face::corners).toList(), walls);
  }

  private boolean hasWord() {
    while (!words.hasMoreTokens() && lines.hasNext()) {
      line = lines.next();
      words = new StringTokenizer(StringUtils.substringBefore(line.text(), "//"));
    }
    return words.hasMoreTokens();
  }

  private String word(String what) throws BadInput {
    if (!hasWord()) {
      throw file.fault(line, "the file ends where " + what + " should be");
    }
    return words.nextToken();
  }

  private double number(String what) throws BadInput {
    String word = word(what);
    double number = NUMBER.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
    if (!(Math.abs(number) <= Limits.COORDINATE)) {
      throw file.fault(
          line,
          "%s is %s, but must be a number like 12.5, and at most %s either way"
              .formatted(what, Wording.quoted(word), Limits.COORDINATE));
    }
    return number;
  }

  private int whole(String what, int least, int most) throws BadInput {
    String word = word(what);
    int number = NumberUtils.toInt(word, Integer.MIN_VALUE);
    if (number < least || number > most) {
      throw file.fault(line, Wording.notWhole(what, Wording.quoted(word), least, most));
    }
    return number;
  }
}
