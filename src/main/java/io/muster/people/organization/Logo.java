package io.muster.people.organization;

import com.google.common.collect.Iterators;
import io.muster.platform.Refusal;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;

/** An organization's logo, as Muster has drawn it again. */
@Entity
@Table(name = "logo")
class Logo {
    /** In pixels, for each side of what is kept. */
    private static final int LARGEST = 400;

    /** Of the file, whose size says nothing of the memory that it unpacks to. */
    private static final int LARGEST_GIVEN = 4096;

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

    /** Upright, and with only its pixels, so that nothing which the file hides is ever served. */
    static byte[] redraw(byte[] file) {
        try {
            int side = longerSideOf(file);
            if (side > LARGEST_GIVEN) {
                throw unreadable();
            }
            var png = new ByteArrayOutputStream();
            Thumbnails.of(new ByteArrayInputStream(file))
                    .size(Math.min(side, LARGEST), Math.min(side, LARGEST))
                    .outputFormat("png")
                    .toOutputStream(png);
            return png.toByteArray();
        } catch (IOException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | NegativeArraySizeException damaged) {
            throw unreadable();
        }
    }

    /** From its header alone. */
    private static int longerSideOf(byte[] file) throws IOException {
        try (var bytes = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            ImageReader reader = Iterators.getNext(ImageIO.getImageReaders(bytes), null);
            if (reader == null || !reader.getFormatName().matches("(?i)png|jpeg|gif")) {
                throw unreadable();
            }
            try {
                reader.setInput(bytes);
                return Math.max(reader.getWidth(0), reader.getHeight(0));
            } finally {
                reader.dispose();
            }
        }
    }

    private static Refusal unreadable() {
        return Refusal.invalid("logo", "must be a PNG, JPEG or GIF of up to " + LARGEST_GIVEN + " pixels a side");
    }
}
