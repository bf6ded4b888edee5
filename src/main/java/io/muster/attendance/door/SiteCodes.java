package io.muster.attendance.door;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.muster.platform.Caller;
import io.muster.platform.Refusal;
import io.muster.platform.RefusalCode;
import io.muster.platform.Right;
import io.muster.platform.config.Settings;
import io.muster.platform.db.Installation;
import io.muster.platform.security.SecretKey;
import io.muster.platform.security.Secrets;
import io.muster.platform.text.Search;
import io.muster.staffing.job.JobDetails;
import io.muster.staffing.job.JobReader;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The signed codes that workers scan to check themselves in. They are stored nowhere. A site is a location of one organization, or a job that has none.
 * A screen's code names its half minute, and a printed one the site's position.
 */
@ApplicationScoped
public class SiteCodes {
    private static final String PURPOSE = "site code";
    private static final int DIGITS = 24;
    private static final int SECONDS = 30;

    /** So many later codes are shown before one is refused, which leaves a minute to open the page and tap. */
    private static final int LENIENCE = 2;

    private static final double DEGREE = 1e5;
    private static final Pattern CODE = Pattern.compile(
            "((\\d{1,18})_([0-9a-f]{12})_(?:s(\\d{1,12})|p(?:(-?\\d{1,8})_(-?\\d{1,8}))?))_([0-9a-f]{24})");

    /**
     * What to show at a site.
     *
     * @param url the page that takes it, for the QR code
     * @param changesAt when a screen is to show the next
     */
    public record SiteCode(
            String code, String url, @Nullable Instant changesAt) {}

    /** What a code says. */
    record Site(
            long organizationId,
            String key,
            boolean printed,
            @Nullable Position position) {
        boolean has(JobDetails job) {
            return job.selfCheckIn()
                    && job.organizationId() == organizationId
                    && keyOf(job).equals(key);
        }
    }

    @Inject
    JobReader jobs;

    @Inject
    SecretKey secretKey;

    @Inject
    Installation installation;

    @Inject
    Settings settings;

    @Inject
    Clock clock;

    public SiteCode forAScreen(Caller caller, long jobId) {
        long turn = clock.instant().getEpochSecond() / SECONDS;
        return of(caller, jobId, "s" + turn, Instant.ofEpochSecond((turn + 1) * SECONDS));
    }

    /** Not for door staff, who could name their own home. Without the site's position, every scan of it is flagged. */
    public SiteCode toPrint(Caller caller, long jobId, @Nullable Position site) {
        caller.require(Right.PLAN, jobs.unitOf(caller, jobId));
        return of(
                caller,
                jobId,
                site == null
                        ? "p"
                        : "p" + Math.round(site.latitude() * DEGREE) + "_" + Math.round(site.longitude() * DEGREE),
                null);
    }

    Site read(String code) {
        Matcher parts = CODE.matcher(code.strip());
        if (!parts.matches() || !secretKey.verifies(parts.group(7), DIGITS, PURPOSE, signed(parts.group(1)))) {
            throw Refusal.invalid("code", "is not a code that Muster made");
        } else if (parts.group(4) != null
                && Math.abs(clock.instant().getEpochSecond() / SECONDS - Long.parseLong(parts.group(4))) > LENIENCE) {
            throw Refusal.of(RefusalCode.SITE_CODE_EXPIRED);
        }
        return new Site(
                Long.parseLong(parts.group(2)),
                parts.group(3),
                parts.group(4) == null,
                parts.group(5) == null
                        ? null
                        : new Position(
                                Long.parseLong(parts.group(5)) / DEGREE, Long.parseLong(parts.group(6)) / DEGREE));
    }

    private SiteCode of(Caller caller, long jobId, String kind, @Nullable Instant changesAt) {
        caller.require(Right.DOOR, jobs.unitOf(caller, jobId));
        JobDetails job = jobs.get(jobId);
        if (!job.selfCheckIn()) {
            throw Refusal.of(RefusalCode.NO_SELF_CHECK_IN);
        }
        String text = job.organizationId() + "_" + keyOf(job) + "_" + kind;
        String code = text + "_" + secretKey.sign(PURPOSE, signed(text)).substring(0, DIGITS);
        return new SiteCode(code, settings.publicUrl() + "/here?code=" + code, changesAt);
    }

    private byte[] signed(String text) {
        return (installation.id() + ":" + text).getBytes(UTF_8);
    }

    private static String keyOf(JobDetails job) {
        return Secrets.hash(job.location() == null ? "\n" + job.id() : Search.locationKey(job.location()))
                .substring(0, 12);
    }
}
