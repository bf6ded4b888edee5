package io.muster.attendance.door;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.client.j2se.MatrixToImageWriter;
import com.google.zxing.qrcode.QRCodeWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;

/** Draws QR codes. */
public final class QrCodes {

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
}
