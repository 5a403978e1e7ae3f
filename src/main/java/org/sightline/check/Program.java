package org.sightline.check;

import java.util.Optional;
import org.sightline.check.child.Classes;
import org.sightline.search.OwnCode;
import org.sightline.search.OwnSearch;
import org.sightline.search.Query;
import org.sightline.search.Searcher;
import org.sightline.search.Transcript;
import org.sightline.trace.Listing;

/** A student's compiled pathfinder, ready to be watched or tested. */
public final class Program implements OwnCode, AutoCloseable {
  private final Source source;
  private final Classes classes;
  private final Listing listing;
  private final Child child;
  private volatile boolean closed;

  public Program(Source source) throws DoesNotCompile {
    this.source = source;
    classes = Compilation.of(source);
    listing = Listing.ofSource(source.name(), source.lines());
    child = new Child(classes);
  }

  public Source source() {
    return source;
  }

  Classes classes() {
    return classes;
  }

  Listing listing() {
    return listing;
  }

  @Override
  public Optional<OwnSearch> search(Query query) {
    if (closed) {
      return Optional.empty();
    }
    Transcript run = child.run(query, true, true);
    if (closed) {
      child.close();
      return Optional.empty();
    }
    return Optional.of(new OwnSearch(query, listing, run, new Searcher()));
  }

  @Override
  public void close() {
    closed = true;
    child.close();
  }
}
