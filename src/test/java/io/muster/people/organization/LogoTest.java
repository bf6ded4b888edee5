package io.muster.people.organization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import io.muster.platform.Refusal;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LogoTest {
    @Test
    void aPhotographIsTurnedAsItsCameraSays() throws IOException {
        byte[] jpeg = picture(80, 20, "jpeg");
        // After the JFIF segment, an Exif one whose only entry is the orientation 6.
        byte[] exif = HexFormat.of()
                .parseHex(
                        "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000");

        BufferedImage drawn = ImageIO.read(new ByteArrayInputStream(
                Logo.redraw(Bytes.concat(Arrays.copyOf(jpeg, 20), exif, Arrays.copyOfRange(jpeg, 20, jpeg.length)))));

        assertThat(drawn.getWidth() + "x" + drawn.getHeight()).isEqualTo("20x80");
    }

    @Test
    void aSmallFileOfTooManyPixelsIsRefusedAndOneAtTheLimitIsTaken() throws IOException {
        byte[] tooWide = picture(4097, 1, "png");

        assertThatThrownBy(() -> Logo.redraw(tooWide)).isInstanceOf(Refusal.class);
        assertThat(ImageIO.read(new ByteArrayInputStream(Logo.redraw(picture(4096, 1, "png"))))
                        .getWidth())
                .isEqualTo(400);
    }

    private static byte[] picture(int width, int height, String format) throws IOException {
        var file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), format, file);
        return file.toByteArray();
    }
}
