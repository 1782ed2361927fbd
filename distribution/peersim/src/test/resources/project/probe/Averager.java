package probe;

import example.aggregation.AverageFunction;

/** The stock protocol as a user's class, and so as objects. */
public class Averager extends AverageFunction {
  public Averager(String name) {
    super(name);
  }
}
