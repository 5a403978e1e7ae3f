package org.sightline.files.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;
import org.sightline.files.FileFault;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.format.recording.RecordingLimits;
import org.sightline.world.recording.GameLog;

/** A recording on the disk, which a game may still be writing. For one thread. */
public final class RecordingFile implements AutoCloseable {

  private static final int PIECE = 1 << 16;

  /**
   * The last bytes that were read are kept, to notice when another run has been written over them.
   */
  private static final int TAIL = 256;

  /**
   * A last line with no line end is taken as whole once the file has been left alone for this long.
   */
  private static final long QUIET_MILLIS = 2000;

  /** One pass through the file from its beginning. */
  private static final class Pass {
    final FileChannel channel;
    final Reader text;
    final LogReader lines;
    ByteBuffer tail = ByteBuffer.allocate(0);
    long position;
    boolean isFinished;

    Pass(Path file) throws IOException {
      channel = FileChannel.open(file);
      text = decoding(Channels.newInputStream(channel));
      lines = new LogReader(file.toString());
    }
  }

  private final Path file;
  private final char[] piece = new char[PIECE];
  private @Nullable Pass pass;
  private long lastChanged;

  public RecordingFile(Path file) {
    this.file = file;
  }

  public static boolean isOne(Path file) {
    if (!LogReader.mayBeOne(file.toString()) || !Files.isRegularFile(file)) {
      return LogReader.isNamedAsOne(file.toString());
    }
    char[] beginning = new char[LogReader.BEGINNING];
    try (InputStream bytes = Files.newInputStream(file)) {
      return LogReader.recognises(
          file.toString(), new String(beginning, 0, IOUtils.read(decoding(bytes), beginning)));
    } catch (IOException toldWhenOpened) {
      return false;
    }
  }

  private static Reader decoding(InputStream bytes) throws IOException {
    // Despite its name this reads any text: as its byte-order mark says, or else as UTF-8.
    return XmlStreamReader.builder().setInputStream(bytes).get();
  }

  /** Reads all that the file holds now, and refuses a recording with no agent. */
  public static GameLog read(Path file) throws BadInput {
    try (RecordingFile whole = new RecordingFile(file)) {
      GameLog log = whole.open(share -> {});
      LogReader.requireAgents(file.toString(), log);
      return log;
    }
  }

  /**
   * Reads all that the file holds now, which may be nothing yet. Tells {@code progress} what share
   * is done.
   */
  public GameLog open(DoubleConsumer progress) throws BadInput {
    if (Files.isDirectory(file)) {
      throw new BadInput(file.toString(), "this is a folder, not a file");
    }
    try {
      return readOn(true, progress).orElse(GameLog.EMPTY);
    } catch (IOException failure) {
      throw FileFault.cannotBe("read", file.toString(), failure);
    }
  }

  /**
   * Returns the recording if it has grown or started again since the last call. A file that is
   * missing or locked for now has not changed.
   */
  public Optional<GameLog> poll() throws BadInput {
    try {
      return readOn(
          System.currentTimeMillis() - Files.getLastModifiedTime(file).toMillis() > QUIET_MILLIS,
          share -> {});
    } catch (IOException beingReplaced) {
      close();
      return Optional.empty();
    }
  }

  private Optional<GameLog> readOn(boolean isComplete, DoubleConsumer progress)
      throws IOException, BadInput {
    long size = Files.size(file);
    if (size > RecordingLimits.FILE_BYTES) {
      throw new BadInput(file.toString(), RecordingLimits.tooLarge());
    }
    long changed = Files.getLastModifiedTime(file).toMillis();
    if (pass != null
        && (size != pass.position || changed != lastChanged)
        && !carriesOn(pass, size)) {
      close();
    }
    lastChanged = changed;
    // The first bytes say how the text is encoded.
    if (pass == null && size < 4) {
      return Optional.empty();
    }
    Pass current = pass == null ? new Pass(file) : pass;
    pass = current;
    boolean hasMore = size > current.position;
    if (hasMore) {
      readAvailable(current, size, progress);
    }
    boolean finishes = isComplete && !current.isFinished && current.lines.finish();
    current.isFinished |= finishes;
    return hasMore || finishes ? Optional.of(current.lines.log()) : Optional.empty();
  }

  /**
   * Whether the file is still the one that was read, and no line was taken as whole that now goes
   * on.
   */
  private boolean carriesOn(Pass read, long size) throws IOException {
    try (FileChannel now = FileChannel.open(file)) {
      return !read.isFinished
          && size >= read.position
          && read.channel.size() >= size
          && tailOf(now, read.position).equals(read.tail);
    }
  }

  private static ByteBuffer tailOf(FileChannel channel, long end) throws IOException {
    ByteBuffer tail = ByteBuffer.allocate((int) Math.min(TAIL, end));
    channel.read(tail, end - tail.capacity());
    return tail.flip();
  }

  private void readAvailable(Pass current, long size, DoubleConsumer progress)
      throws IOException, BadInput {
    // Reading on to the end of the stream would spoil a letter whose last byte is still to be
    // written.
    for (int count = PIECE; count == PIECE || (count > 0 && current.channel.position() < size); ) {
      count = Math.max(0, current.text.read(piece));
      current.lines.add(piece, count);
      progress.accept(Math.min(1, (double) current.channel.position() / size));
      if (current.channel.position() > RecordingLimits.FILE_BYTES) {
        throw new BadInput(file.toString(), RecordingLimits.tooLarge());
      }
    }
    current.position = current.channel.position();
    current.tail = tailOf(current.channel, current.position);
  }

  @Override
  public void close() {
    if (pass != null) {
      IOUtils.closeQuietly(pass.text);
    }
    pass = null;
  }
}
