package io.muster.people.organization;

import com.google.common.collect.Iterators;
import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An organization's logo, as Muster has drawn it again. */
@Entity
@Table(name = "logo")
class Logo {
    /** In pixels, for each side of what is kept. */
    private static final int LARGEST = 400;

    /** Of the file, whose size says nothing of the memory that it unpacks to. */
    private static final int LARGEST_GIVEN = 8000;

    @Id
    @Column(name = "organization_id")
    @SuppressWarnings("UnusedVariable") // read only by JPA
    private long organizationId;

    private byte[] png;

    protected Logo() {}

    Logo(long organizationId, byte[] png) {
        this.organizationId = organizationId;
        this.png = png;
    }

    byte[] png() {
        return png;
    }

    void replace(byte[] other) {
        png = other;
    }

    /** Only its pixels are kept, so nothing that the file hides is ever served. */
    static byte[] redraw(byte[] file) {
        try {
            BufferedImage given = read(file);
            double scale = Math.min(1, (double) LARGEST / Math.max(given.getWidth(), given.getHeight()));
            var drawn = new BufferedImage(
                    (int) Math.max(1, given.getWidth() * scale),
                    (int) Math.max(1, given.getHeight() * scale),
                    BufferedImage.TYPE_INT_ARGB);
            Graphics2D pen = drawn.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
            pen.drawImage(given, 0, 0, drawn.getWidth(), drawn.getHeight(), null);
            pen.dispose();
            var png = new ByteArrayOutputStream();
            ImageIO.write(drawn, "png", png);
            return png.toByteArray();
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NegativeArraySizeException damaged) {
            throw unreadable();
        }
    }

    private static BufferedImage read(byte[] file) throws IOException {
        try (var bytes = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = Iterators.getNext(ImageIO.getImageReaders(bytes), null);
            if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg|gif")) {
                throw unreadable();
            }
            try {
                reader.setInput(bytes, true, true);
                int side = Math.max(reader.getWidth(0), reader.getHeight(0));
                if (side > LARGEST_GIVEN) {
                    throw unreadable();
                }
                ImageReadParam thinned = reader.getDefaultReadParam();
                int step = Math.max(1, side / (2 * LARGEST));
                thinned.setSourceSubsampling(step, step, 0, 0);
                return reader.read(0, thinned);
            } finally {
                reader.dispose();
            }
        }
    }

    private static Refusal unreadable() {
        return Refusal.invalid("logo", "must be a PNG, JPEG or GIF of up to " + LARGEST_GIVEN + " pixels a side");
    }
}
