package io.muster.platform.json;

import java.math.BigDecimal;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** Reads a percentage, which unlike money may also come as a JSON number. */
public final class Percent extends ValueDeserializer<BigDecimal> {
    @Override
    public BigDecimal deserialize(JsonParser json, DeserializationContext context) {
        return json.currentToken().isNumeric() ? json.getDecimalValue() : context.readValue(json, BigDecimal.class);
    }
}
