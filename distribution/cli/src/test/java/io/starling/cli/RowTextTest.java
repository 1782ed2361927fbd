package io.starling.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.starling.api.Field;
import io.starling.runtime.results.Row;
import io.starling.runtime.results.Schema;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

final class RowTextTest {
  @Test
  void numbersArePlainUnlessTheyAreVerySmallOrLarge() {
    assertThat(
            DoubleStream.of(
                0, -0.05, 1e-4, 2.5e-7, 1200, 9.9999999999, 9999999999.9, 1.5e10, Double.NaN))
        .map(real -> RowText.number(real, 10))
        .containsExactly(
            "0", "-0.05", "0.0001", "2.5E-7", "1200", "10", "10000000000", "1.5E+10", "NaN");
    assertThat(RowText.number(1234, 2)).isEqualTo("1200");
  }

  @Test
  void aRowIsOneLine() {
    Schema table = new Schema("t", List.of(Field.label("a"), Field.whole("b"), Field.real("c")));
    TextBuffer lines = new TextBuffer();
    RowText text = new RowText(lines);
    text.add(new Row(table, 0, Arrays.asList("Zü\n\033".repeat(50), Long.MIN_VALUE, null)));
    text.add(new Row(table, Long.MAX_VALUE, List.of("", 10L, 0.5)));
    assertThat(lines.toString().lines())
        .containsExactly(
            "t: time=0 a=" + "Zü  ".repeat(50) + " b=-9223372036854775808 c=",
            "t: time=9223372036854775807 a= b=10 c=0.5");
  }

  @Test
  void numbersAreRoundedAsExactArithmeticRoundsThem() {
    MathContext digits = new MathContext(10);
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      double real = i < 40 ? i - 20 : random.nextGaussian() * Math.pow(10, random.nextInt(60) - 30);
      assertThat(new BigDecimal(RowText.number(real, 10)))
          .isEqualByComparingTo(new BigDecimal(real, digits));
    }
  }
}
