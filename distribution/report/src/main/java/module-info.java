import org.jspecify.annotations.NullMarked;

/** Offline HTML pages: the report of a run or sweep, and the replay of a trace. */
@NullMarked
module io.starling.report {
  requires transitive io.starling.experiments;
  requires transitive com.fasterxml.jackson.core;
  requires io.starling.machine;
  requires static org.jspecify;

  exports io.starling.report;
  exports io.starling.report.replay;
}
