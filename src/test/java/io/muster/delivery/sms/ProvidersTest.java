package io.muster.delivery.sms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.muster.delivery.outbox.DeliveryFailure;
import io.muster.delivery.partner.PartnerHttp;
import io.muster.platform.security.Secrets;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProvidersTest {
    @Test
    void aliyunsDocumentedExampleGivesItsSignature() {
        String query = Aliyun.query(
                Map.of("RegionId", "cn-shanghai", "ImageId", "win2019_1809_x64_dtc_zh-cn_40G_alibase_20230811.vhd"));
        Map<String, String> headers = Map.of(
                "x-acs-action",
                "RunInstances",
                "x-acs-content-sha256",
                Secrets.hash(""),
                "x-acs-date",
                "2023-10-26T10:22:32Z",
                "x-acs-signature-nonce",
                "3156853299f313e23d1673dc12e1703d",
                "x-acs-version",
                "2014-05-26");
        assertThat(Aliyun.authorization(
                        URI.create("https://ecs.cn-shanghai.aliyuncs.com/?" + query),
                        headers,
                        "YourAccessKeyId",
                        "YourAccessKeySecret"))
                .endsWith(",Signature=06563a9e1b43f5dfe96b81484da74bceab24a1d853912eee15083a6f0f3283c0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
     aliyun | 200 | {"Code":"isv.BUSINESS_LIMIT_CONTROL","Message":"123456"} | code isv.BUSINESS_LIMIT_CONTROL
     aliyun | 200 | <html>OK</html>                                          | did not accept
     aliyun | 500 | {"Code":"OK"}                                            | 500
     twilio | 200 | {"code":21610,"message":"123456"}                        | code 21610
     twilio | 201 | {"sid":"SM1","status":"failed","error_code":30007}       | code 30007
     twilio | 200 | []                                                       | did not accept
     twilio | 429 | {"code":20429}                                           | 429
     """)
    void onlyAnAcceptanceCountsAsSent(String name, int status, String body, String reason) {
        Provider provider = name.equals("twilio") ? new Twilio("+12025550100") : new Aliyun("Sign", Map.of());
        assertThatThrownBy(() -> provider.requireAccepted(new PartnerHttp.Answer(
                        status, Optional.of(body), HttpHeaders.of(Map.of(), (header, value) -> true))))
                .isInstanceOf(DeliveryFailure.class)
                .hasMessageContaining(reason)
                .hasMessageNotContaining("123456");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aliyun | {"Code":"isv.TEMPLATE_PARAMS_ILLEGAL"} | true
            aliyun | {"Code":"isv.BUSINESS_LIMIT_CONTROL"}  | false
            twilio | {"code":21635}                         | true
            twilio | {"code":20429}                         | false
            """)
    void whatNoRetryCanMendIsFinal(String name, String body, boolean isFinal) {
        Provider provider = name.equals("twilio") ? new Twilio("+12025550100") : new Aliyun("Sign", Map.of());
        assertThatThrownBy(() -> provider.requireAccepted(new PartnerHttp.Answer(
                        400, Optional.of(body), HttpHeaders.of(Map.of(), (header, value) -> true))))
                .isInstanceOfSatisfying(
                        DeliveryFailure.class,
                        failure -> assertThat(failure.isPermanent()).isEqualTo(isFinal));
    }
}
