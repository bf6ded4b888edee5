package io.muster.web.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UploadsTest {
    @Test
    void theOldestFileMakesRoomForTheFourthOfTheLargestSize() {
        var uploads = new Uploads();
        List<UUID> keys = Stream.generate(UUID::randomUUID).limit(4).toList();

        keys.forEach(key -> uploads.keep(key, new byte[10 << 20]));

        assertThat(keys.stream().map(key -> uploads.find(key).isPresent())).containsExactly(false, true, true, true);
    }
}
