package io.starling.peersim;

import com.google.auto.service.AutoService;
import io.starling.api.InputException;
import io.starling.cli.Command;
import io.starling.cli.Invocation;
import io.starling.peersim.convert.Conversion;
import io.starling.peersim.format.Settings;
import io.starling.runtime.Simulation;
import io.starling.runtime.config.Experiment;
import io.starling.runtime.plugins.Catalog;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;

/** {@code starling convert}. */
@AutoService(Command.class)
public final class ConvertCommand implements Command {
  @Override
  public String name() {
    return "convert";
  }

  @Override
  public String operands() {
    return "FILE [key=value ...]";
  }

  @Override
  public String summary() {
    return "Print a PeerSim configuration as a Starling experiment";
  }

  @Override
  public List<Option> options() {
    return List.of();
  }

  @Override
  public boolean recognises(Path file) {
    return PeersimCommand.isConfiguration(file);
  }

  @Override
  public int execute(Invocation invocation) {
    Conversion conversion = new Conversion(Settings.of(PeersimCommand.arguments(invocation)));
    String hocon = conversion.hocon();
    invocation.console().out().print(hocon);
    PrintStream err = invocation.console().err();
    conversion.differences().forEach(note -> err.println("note: " + note));
    conversion.omissions().forEach(omission -> err.println("not converted: " + omission));
    try {
      Simulation.of(Experiment.parse(hocon), Catalog.installed(), 1);
    } catch (InputException e) {
      err.println("The experiment does not run as it is:");
      err.print(String.valueOf(e.getMessage()).indent(2));
      return FAILED;
    }
    return conversion.omissions().isEmpty() ? DONE : FAILED;
  }
}
