package io.muster.web;

import jakarta.inject.Inject;
import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import jakarta.servlet.SessionCookieConfig;
import jakarta.servlet.annotation.WebListener;

/** Gives the cookie of the admin pages' Faces state the attributes of Muster's own. */
@WebListener
public class SessionCookie implements ServletContextListener {
    @Inject
    Cookies cookies;

    @Override
    public void contextInitialized(ServletContextEvent event) {
        SessionCookieConfig cookie = event.getServletContext().getSessionCookieConfig();
        cookie.setHttpOnly(true);
        cookie.setSecure(cookies.secure());
        cookie.setAttribute("SameSite", "Lax");
    }
}
