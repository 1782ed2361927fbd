package io.starling.engine.event.routing;

import io.starling.api.HeldPacket;
import io.starling.engine.event.timeline.Tag;
import io.starling.engine.event.timeline.Timeline;

/**
 * A message that a stage keeps. Its node may have moved to another thread by the time that it goes
 * on, so it then looks its hop up again.
 */
final class Held extends LetterView implements HeldPacket {
  private final Hop origin;
  private final Letter letter;
  private final long delayAheadTicks;
  private final long key;
  private final int sequence;
  private int copies;
  private boolean isGone;

  Held(Hop origin, Letter original, long delayAheadTicks, long key, int sequence) {
    this.origin = origin;
    this.delayAheadTicks = delayAheadTicks;
    this.key = key;
    this.sequence = sequence;
    letter = new Letter(original.kinds).copy(original);
  }

  private Hop hop() {
    return origin.route.actingFor(origin.holderOf(letter)).hop(origin.index);
  }

  @Override
  Letter letter() {
    letter.kinds = hop().route.kinds;
    return letter;
  }

  @Override
  public int sizeBytes() {
    return letter.sizeBytes();
  }

  private Letter release(Hop hop) {
    if (isGone) {
      throw new IllegalStateException("this held packet has been forwarded or dropped already");
    }
    isGone = true;
    letter.kinds = hop.route.kinds;
    return letter;
  }

  @Override
  public void forward(long delayTicks) {
    Hop hop = hop();
    hop.requireInRange(delayTicks);
    long time = Timeline.after(Timeline.after(hop.route.now(), delayAheadTicks), delayTicks);
    hop.passOn(release(hop), time, key, sequence);
  }

  @Override
  public void drop() {
    Hop hop = hop();
    hop.route.drop(release(hop), origin.port.stage.name());
  }

  @Override
  public HeldPacket copy() {
    hop().route.duplicate(letter());
    return new Held(origin, letter, delayAheadTicks, origin.copyKey(key, ++copies), sequence);
  }

  @Override
  public void replaceBody(Object body) {
    letter.object = body;
  }

  @Override
  public void replaceNumber(Number number) {
    int type = Tag.valueType(letter.tag);
    if (letter.number() == null) {
      throw new IllegalStateException("the message " + kind() + " was sent without a number");
    }
    letter.value =
        type == Tag.LONG_VALUE
            ? number.longValue()
            : Double.doubleToRawLongBits(number.doubleValue());
  }

  @Override
  public void attach(Object value) {
    letter.attachment =
        new Letter.Attachment(origin.port.stage.transport(), value, letter.attachment);
  }
}
