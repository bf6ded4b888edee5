package io.muster.web.admin.job;

import io.muster.attendance.door.QrCodes;
import io.muster.web.admin.OpenTo;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** Reads the QR code in a frame of the door's camera, because not every phone's browser can. It changes nothing. */
@WebServlet(urlPatterns = "/admin/frame", asyncSupported = true)
@OpenTo(OpenTo.Staff.DOOR_STAFF)
public class QrFrameServlet extends HttpServlet {
    private static final int LARGEST = 512 << 10;

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String code = QrCodes.read(request.getInputStream().readNBytes(LARGEST)).orElse("");
        response.setContentType("text/plain;charset=UTF-8");
        response.getWriter().write(code);
    }
}
