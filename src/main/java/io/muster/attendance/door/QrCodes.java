package io.muster.attendance.door;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.ReaderException;
import com.google.zxing.WriterException;
import com.google.zxing.client.j2se.BufferedImageLuminanceSource;
import com.google.zxing.client.j2se.MatrixToImageWriter;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.google.zxing.qrcode.QRCodeWriter;
import io.muster.platform.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Draws and reads QR codes. */
public final class QrCodes {
    private static final int LARGEST_SIDE = 1024;

    private QrCodes() {}

    /** For an image in a page. */
    public static String dataUrl(String text) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png(text));
    }

    static byte[] png(String text) {
        var image = new ByteArrayOutputStream();
        try {
            MatrixToImageWriter.writeToStream(
                    new QRCodeWriter().encode(text, BarcodeFormat.QR_CODE, 370, 370), "png", image);
        } catch (WriterException | IOException impossible) {
            throw new IllegalStateException(impossible);
        }
        return image.toByteArray();
    }

    /** The text of the code in a camera's frame, a JPEG of up to 1,024 pixels a side. Empty if it shows none. */
    public static Optional<String> read(byte[] jpeg) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg))) {
            reader.setInput(input);
            // From the header, before any pixel takes memory.
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LARGEST_SIDE) {
                throw Refusal.invalid("frame", "must be at most " + LARGEST_SIDE + " pixels a side");
            }
            var frame = new BinaryBitmap(new HybridBinarizer(new BufferedImageLuminanceSource(reader.read(0))));
            return Optional.of(new QRCodeReader()
                    .decode(frame, Map.of(DecodeHintType.TRY_HARDER, true))
                    .getText());
        } catch (ReaderException noCode) {
            return Optional.empty();
        } catch (IOException | IllegalArgumentException unreadable) {
            throw Refusal.invalid("frame", "must be a JPEG image");
        } finally {
            reader.dispose();
        }
    }
}
