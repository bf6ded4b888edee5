package io.muster.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Splitter;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Pages that a crowd sees alike, each drawn once a second and then only copied. A page is known by all that it shows, so a change makes another page, and none needs to be invalidated. */
@ApplicationScoped
public class SharedPages {
    /** Draws a view into the response. */
    public interface Drawing {
        void into(HttpServletResponse response) throws IOException, ServletException;
    }

    /** There is a blank between each two pieces. */
    public record Drawn(List<byte[]> pieces, List<PagePlaceholders.Blank> placeholders) {

        public void send(HttpServletResponse response) throws IOException {
            var page = new ByteArrayOutputStream(size() + 100 * placeholders.size());
            page.writeBytes(pieces.get(0));
            for (int i = 0; i < placeholders.size(); i++) {
                page.writeBytes(placeholders.get(i).fill().getBytes(UTF_8));
                page.writeBytes(pieces.get(i + 1));
            }
            response.setContentType("text/html;charset=UTF-8");
            response.setContentLength(page.size());
            page.writeTo(response.getOutputStream());
        }

        private int size() {
            return pieces.stream().mapToInt(piece -> piece.length).sum();
        }
    }

    /** A second, because a view also reads the clock. Its key weighs about as much as the page. */
    private final Cache<Object, Drawn> pages = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumWeight(4 << 20)
            .weigher((Object key, Drawn page) -> page.size())
            .executor(Runnable::run)
            .build();

    @Inject
    PagePlaceholders placeholders;

    public Optional<Drawn> find(Object key) {
        return Optional.ofNullable(pages.getIfPresent(key));
    }

    /** Of many who miss it at once, one draws it. */
    public Drawn draw(Object key, HttpServletResponse response, Drawing drawing) {
        return pages.get(key, same -> {
            List<PagePlaceholders.Blank> left = placeholders.leaveOpen();
            var pieces = new ArrayList<byte[]>();
            var between = new ArrayList<PagePlaceholders.Blank>();
            for (String part : Splitter.on(PagePlaceholders.MARK).split(textOf(drawing, response))) {
                if (pieces.size() == between.size()) {
                    pieces.add(part.getBytes(UTF_8));
                } else {
                    between.add(left.get(Integer.parseInt(part)));
                }
            }
            return new Drawn(pieces, between);
        });
    }

    private static String textOf(Drawing drawing, HttpServletResponse response) {
        var text = new StringWriter();
        var writer = new PrintWriter(text);
        try {
            drawing.into(new HttpServletResponseWrapper(response) {
                @Override
                public PrintWriter getWriter() {
                    return writer;
                }

                @Override
                public void flushBuffer() {}
            });
        } catch (IOException | ServletException failure) {
            throw new IllegalStateException(failure);
        }
        return text.toString();
    }
}
