package org.sightline.page.dom;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes as little of the document as makes it match a {@link Tag}, so the focus and scrolling
 * stay.
 */
public final class Patcher {
  private final Dom parent;
  private final Runnable afterEvent;
  private final List<Runnable> callbacks = new ArrayList<>();
  private @Nullable Mounted root;

  public Patcher(Dom parent, Runnable afterEvent) {
    this.parent = parent;
    this.afterEvent = afterEvent;
  }

  public void show(Tag tag) {
    if (root == null) {
      root = new Mounted(tag);
      parent.appendChild(root.element);
    } else {
      root = root.changedTo(tag);
    }
    List<Runnable> due = List.copyOf(callbacks);
    callbacks.clear();
    due.forEach(Runnable::run);
  }

  /** An element, and the tag that it last matched. */
  private final class Mounted {
    private final Dom element;
    private final List<Mounted> children = new ArrayList<>();
    private final Set<String> heard = new HashSet<>();
    private Tag tag;

    Mounted(Tag first) {
      element = first.name.isEmpty() ? Browser.textNode("") : Browser.element(first.name);
      tag = Tag.NOTHING;
      update(first);
      callBack(first.whenMade);
    }

    /** Makes the element match a tag, or replaces it. The very same tag as before needs no work. */
    @SuppressWarnings("ReferenceEquality")
    Mounted changedTo(Tag next) {
      if (!next.name.equals(tag.name) || !Objects.equals(next.key, tag.key)) {
        Mounted fresh = new Mounted(next);
        element.replaceWith(fresh.element);
        return fresh;
      }
      if (next != tag) {
        update(next);
      }
      return this;
    }

    private void update(Tag next) {
      Tag before = tag;
      tag = next;
      if (next.name.isEmpty()) {
        if (!Objects.equals(next.value, before.value)) {
          element.setData(requireNonNull(next.value));
        }
        return;
      }
      for (String name : before.attributes.keySet()) {
        if (!next.attributes.containsKey(name)) {
          element.removeAttribute(name);
        }
      }
      next.attributes.forEach(
          (name, text) -> {
            if (!text.equals(before.attributes.get(name))) {
              element.setAttribute(name, text);
            }
          });
      for (String type : next.handlers.keySet()) {
        if (heard.add(type)) {
          element.addEventListener(type, event -> handle(type, event));
        }
      }
      updateChildren(next.children);
      // Typing under way survives unless the value itself has changed.
      if (next.value != null
          && (!next.value.equals(before.value)
              || next.name.equals("select")
              || !Browser.hasFocus(element))
          && !next.value.equals(element.getValue())) {
        element.setValue(next.value);
      }
      if (next.checked != null) {
        element.setChecked(next.checked);
      }
      callBack(next.whenShown);
    }

    private void updateChildren(List<Tag> wanted) {
      for (int i = 0; i < wanted.size(); i++) {
        if (i < children.size()) {
          children.set(i, children.get(i).changedTo(wanted.get(i)));
        } else {
          children.add(new Mounted(wanted.get(i)));
          element.appendChild(children.get(i).element);
        }
      }
      while (children.size() > wanted.size()) {
        children.remove(children.size() - 1).element.remove();
      }
    }

    private void handle(String type, DomEvent event) {
      Consumer<DomEvent> handler = tag.handlers.get(type);
      if (handler != null) {
        afterEvent.run();
        handler.accept(event);
      }
    }

    private void callBack(@Nullable Consumer<Dom> action) {
      if (action != null) {
        callbacks.add(() -> action.accept(element));
      }
    }
  }
}
