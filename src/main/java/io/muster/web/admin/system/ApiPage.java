package io.muster.web.admin.system;

import io.muster.web.admin.AdminView;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;

/** The API explorer, which runs in the browser. */
@Named
@ViewScoped
@AdminView("/admin/system/api")
public class ApiPage extends SystemPage {}
