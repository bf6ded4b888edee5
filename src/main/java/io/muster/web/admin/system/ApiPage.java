package io.muster.web.admin.system;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Named;

/** The API explorer, which runs in the browser. */
@Named
@ViewScoped
public class ApiPage extends SystemPage {}
