package io.muster.web.admin.job;

import io.muster.platform.Right;
import io.muster.web.admin.AdminView;
import io.muster.web.admin.OpenTo;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;

/** The frame of the door's page. Its list and its steps go through {@link DoorScanServlet}, so that it works without the network. */
@Named
@ViewScoped
@AdminView("/admin/door")
@OpenTo(Right.DOOR)
public class DoorPage extends JobPage {}
