package io.starling.runtime.assembly;

import io.starling.api.Amount;
import io.starling.api.Component;
import io.starling.api.Distribution;
import io.starling.api.InputException;
import io.starling.api.Network;
import io.starling.api.NumericColumn;
import io.starling.api.engine.Setting;
import io.starling.runtime.config.Entry;
import io.starling.runtime.config.Spelling;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One parameter of one component, read from the experiment. */
record PartSetting(Entry entry, Part owner, Assembler assembler) implements Setting {
  @Override
  public boolean isPresent() {
    return entry.isPresent();
  }

  @Override
  public InputException reject(String problem) {
    return entry.reject(problem);
  }

  @Override
  public int integer() {
    return assembler.numbers.integer(entry);
  }

  @Override
  public long whole() {
    return assembler.numbers.whole(entry);
  }

  @Override
  public double real() {
    return assembler.numbers.real(entry);
  }

  @Override
  public double probability() {
    return assembler.numbers.probability(entry);
  }

  @Override
  public long ticks() {
    return assembler.numbers.ticks(entry);
  }

  @Override
  public double span() {
    return assembler.numbers.realTicks(entry);
  }

  @Override
  public double quantity() {
    return owner.drawsTimes ? span() : real();
  }

  @Override
  public Amount amount() {
    return assembler.numbers.amount(entry);
  }

  @Override
  public boolean flag() {
    return entry.flag();
  }

  @Override
  public String text() {
    return entry.text();
  }

  @Override
  public int choice(List<String> options) {
    int index = options.indexOf(text());
    if (index < 0) {
      throw reject("unknown value '" + text() + "'" + Spelling.hint(text(), options));
    }
    return index;
  }

  @Override
  public Path inputFile() {
    return assembler.files.input(entry);
  }

  @Override
  public Path outputFile() {
    return assembler.files.output(entry);
  }

  @Override
  public List<Setting> items() {
    return entry.items().stream().<Setting>map(e -> new PartSetting(e, owner, assembler)).toList();
  }

  @Override
  public Distribution distribution() {
    return entry.isObject() ? drawing(owner.drawsTimes) : new Distribution.Constant(quantity());
  }

  @Override
  public Distribution duration() {
    Distribution times =
        entry.isObject() ? drawing(true) : new Distribution.Constant((double) ticks());
    if (times.min() < 0) {
      throw reject("a time can't be negative. Give the distribution a 'min' of 0 or more");
    }
    return times;
  }

  private Distribution drawing(boolean times) {
    Part part = assembler.declarations.inline(entry, "type", Distribution.class);
    part.drawsTimes = times;
    return (Distribution) buildWithin(part);
  }

  private Component buildWithin(Part part) {
    Component component = assembler.build(part).component();
    owner.checks.addAll(part.checks);
    return component;
  }

  @Override
  public <C> C reference(Class<C> role) {
    return role.cast(follow(text(), role).component());
  }

  @Override
  public NumericColumn column(boolean toWrite) {
    int dot = text().indexOf('.');
    Part holder = follow(dot < 0 ? text() : text().substring(0, dot), Object.class);
    NumericColumn column = dot < 0 ? null : holder.columns.get(text().substring(dot + 1));
    if (column == null) {
      List<String> valid =
          holder.columns.keySet().stream().map(name -> holder.name() + "." + name).toList();
      throw reject(
          valid.isEmpty()
              ? "'" + holder.name() + "' has no numeric column"
              : "unknown column '" + text() + "'" + Spelling.hint(text(), valid));
    }
    if (toWrite && !column.isWritable()) {
      throw reject("the column '" + text() + "' can only be read");
    }
    return column;
  }

  private Part follow(String name, Class<?> role) {
    Part target = assembler.declarations.find(entry, name, role);
    if (target.state == Part.State.BUILDING) {
      throw reject("circular reference: '" + name + "' needs this component in turn");
    }
    // Reading a protocol's column doesn't make the protocol run.
    target.isReferenced |= role != Object.class;
    owner.references.add(target);
    return assembler.build(target);
  }

  @Override
  public <C> C nested(String typeKey, Class<C> role) {
    return role.cast(buildWithin(assembler.declarations.inline(entry, typeKey, role)));
  }

  @Override
  public <C> List<C> section(Class<C> role) {
    List<C> components = new ArrayList<>();
    boolean sound = true;
    for (Part part : assembler.declarations.members(entry, role, null)) {
      sound &= assembler.problems.attempt(() -> components.add(role.cast(buildWithin(part))));
    }
    if (!sound) {
      throw new Problems.Reported();
    }
    return components;
  }

  @Override
  public Network network() {
    return assembler.network;
  }
}
