package io.muster.promises;

import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The answers of a release that were wrong. Correcting one is no break, and the recording itself is never edited. */
final class Corrections {
    private Corrections() {}

    static JsonNode of(JsonNode recorded, String who, Map<String, String> secrets) {
        // Release 1 showed a job as open after its end, if its closing time lay later.
        if (recorded instanceof ObjectNode job
                && job.has("endsAt")
                && job.path("status").asString("").equals("OPEN")
                && Instant.parse(job.get("endsAt").asString()).isBefore(Instant.now())) {
            job.put("status", "CLOSED");
        }
        // Release 2 showed a job's key to workers, and did not flag a disabled account on a roster.
        if (recorded instanceof ObjectNode job && job.has("externalId") && who.equals("worker")) {
            job.putNull("externalId");
        }
        if (recorded instanceof ObjectNode entry
                && entry.path("workerId").asString("").equals(secrets.get("disabled account"))) {
            entry.remove("flags");
        }
        // A notice is worded when it is read. Release 2 said "confirm" also for what a coordinator approves.
        if (recorded instanceof ObjectNode notice && notice.has("subject") && notice.has("read")) {
            notice.put(
                    "text",
                    notice.get("text")
                            .asString()
                            .replace("Your place is confirmed", "Your sign-up is approved")
                            .replaceAll("(until \\S+( \\S+)? )confirm", "$1approve")
                            .replace("The time, place or pay of your shift", "Your shift"));
        }
        recorded.forEach(part -> of(part, who, secrets));
        return recorded;
    }

    /** Release 2's Alipay sheet had other labels than Alipay's template, and its ballots named their entrants to anybody. */
    static String ofPromise(String line) {
        if (line.equals("answer BallotEntry.workerId is never null")) {
            return "answer BallotEntry.workerId is integer int64";
        }
        return !line.startsWith("export alipay column")
                ? line
                : line.replace("（元）", "（必填，单位：元）").replace("备注", "备注（选填）").replaceFirst("(序号|账号|姓名)\"", "$1（必填）\"");
    }

    /** The end of a plan's key names the download, so it is another each time. */
    static String ofTable(String csv) {
        return csv.replaceAll("(,M\\d+)-[-\\p{XDigit}]+", "$1");
    }
}
