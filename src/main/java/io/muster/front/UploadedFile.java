package io.muster.front;

import com.google.common.io.ByteSource;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file in a form. It is in memory, and has no headers but those that its fields stand for. */
record UploadedFile(String field, String fileName, @Nullable String type, ByteSource content, long size)
        implements Part {
    @Override
    public InputStream getInputStream() throws IOException {
        return content.openStream();
    }

    @Override
    public @Nullable String getContentType() {
        return type;
    }

    @Override
    public String getName() {
        return field;
    }

    @Override
    public String getSubmittedFileName() {
        return fileName;
    }

    @Override
    public long getSize() {
        return size;
    }

    @Override
    public void write(String path) throws IOException {
        throw new IOException("Muster keeps no uploads on disk");
    }

    @Override
    public void delete() {}

    @Override
    public @Nullable String getHeader(String name) {
        return null;
    }

    @Override
    public Collection<String> getHeaders(String name) {
        return List.of();
    }

    @Override
    public Collection<String> getHeaderNames() {
        return List.of();
    }
}
