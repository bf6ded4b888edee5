
/*!40101 SET @OLD_CHARACTER_SET_CLIENT=@@CHARACTER_SET_CLIENT */;
/*!40101 SET @OLD_CHARACTER_SET_RESULTS=@@CHARACTER_SET_RESULTS */;
/*!40101 SET @OLD_COLLATION_CONNECTION=@@COLLATION_CONNECTION */;
/*!50503 SET NAMES utf8mb4 */;
/*!40103 SET @OLD_TIME_ZONE=@@TIME_ZONE */;
/*!40103 SET TIME_ZONE='+00:00' */;
/*!40014 SET @OLD_UNIQUE_CHECKS=@@UNIQUE_CHECKS, UNIQUE_CHECKS=0 */;
/*!40014 SET @OLD_FOREIGN_KEY_CHECKS=@@FOREIGN_KEY_CHECKS, FOREIGN_KEY_CHECKS=0 */;
/*!40101 SET @OLD_SQL_MODE=@@SQL_MODE, SQL_MODE='NO_AUTO_VALUE_ON_ZERO' */;
/*!40111 SET @OLD_SQL_NOTES=@@SQL_NOTES, SQL_NOTES=0 */;
DROP TABLE IF EXISTS `access_token`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `access_token` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `account_id` bigint NOT NULL,
  `token_hash` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `kind` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `expires_at` datetime(6) DEFAULT NULL,
  `scope` varchar(200) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `access_token_hash` (`token_hash`),
  KEY `access_token_account` (`account_id`),
  KEY `access_token_expiry` (`expires_at`),
  CONSTRAINT `access_token_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=13 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `access_token` WRITE;
/*!40000 ALTER TABLE `access_token` DISABLE KEYS */;
INSERT INTO `access_token` VALUES (1,1,'9efb5b7c1635f2a5317a7ef32bfc465718bb7a5e4a10d0a6ab3ecc67cd98cee2','LOGIN',NULL,'2076-12-13 21:05:59.590985','2350-09-28 21:05:59.590985',NULL),(2,2,'1a8c124bbc753515a880ebce405180b81ce8884b0cea497c21068a558f7d99f9','API','test','2076-12-13 21:05:59.891162',NULL,NULL),(3,3,'8137d4a81b5f858266eb838475fa443884f8f21bb79e70932ea2815f95e6263b','LOGIN',NULL,'2076-12-13 21:06:00.218782','2350-09-28 21:06:00.218782',NULL),(4,4,'756b65b1e57640393a78f45f523b314ba43f57be3a49157d0b517ff3a132cf7d','LOGIN',NULL,'2076-12-13 21:06:00.493078','2350-09-28 21:06:00.493078',NULL),(5,5,'9757e37d0fdc9272cd1bed50e13624b86293d597476e7b7477b47d8a6cc7f8fc','LOGIN',NULL,'2076-12-13 21:06:00.827080','2350-09-28 21:06:00.827080',NULL),(6,6,'157fbe2e5df6e7c4815dfc3157d1f0363535aa50709d27324b6359bc78b29c6c','LOGIN',NULL,'2076-12-13 21:06:01.032985','2350-09-28 21:06:01.032985',NULL),(7,7,'bbc18bff1cf5026bcf28a2e59c5d1b2668fb82744700c48c3f69d658d03a5d13','LOGIN',NULL,'2076-12-13 21:06:01.255435','2350-09-28 21:06:01.255435',NULL),(8,8,'c3fa86fb306e39d9a721714b1c907db9707477918eae70761c108ccb4fa687da','LOGIN',NULL,'2076-12-13 21:06:01.578554','2350-09-28 21:06:01.578554',NULL),(9,9,'996b14dda31e73f5b261895b2af82533d695fb9fca935957a829a3aaf1aa4790','LOGIN',NULL,'2076-12-13 21:06:01.841582','2350-09-28 21:06:01.841582',NULL),(11,3,'1ce61fb4ac9203705c5ce2213f450ae54474213f913408bbd3030dc0b952f2b6','API','script','2076-12-13 21:06:03.289779',NULL,NULL),(12,1,'fb93b17e215999d68e58b873668575aa0fc5810e9b389938c26899ffbe046c37','API','scraper','2076-12-13 21:06:03.327905',NULL,'metrics');
/*!40000 ALTER TABLE `access_token` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `account`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `account` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `email` varchar(254) COLLATE utf8mb4_0900_bin NOT NULL,
  `email_key` varchar(512) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `password_hash` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `administrator` tinyint(1) NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `language` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL DEFAULT 'ENGLISH',
  PRIMARY KEY (`id`),
  UNIQUE KEY `account_email` (`email_key`),
  KEY `account_administrators` (`administrator`)
) ENGINE=InnoDB AUTO_INCREMENT=11 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `account` WRITE;
/*!40000 ALTER TABLE `account` DISABLE KEYS */;
INSERT INTO `account` VALUES (1,'admin@example.org','admin@example.org','Administrator','$argon2id$v=19$m=19456,t=2,p=1$xkld+ymk5rzzb1XCIin28w$27xQ1K8kNLIsA9zNZlSlwi3SZU4v7MiU148S0GbPUEg',1,'2076-12-13 21:05:55.539324','ENGLISH'),(2,'worker-3ad00d16-deff-4d53-af9d-7115b8c3013c@example.org','worker-3ad00d16-deff-4d53-af9d-7115b8c3013c@example.org','Worker',NULL,0,'2076-12-13 21:05:59.861650','ENGLISH'),(3,'Worker-0@example.org','worker-0@example.org','Müller 0','$argon2id$v=19$m=19456,t=2,p=1$1mpzHluevI/VyFmjURmcqA$VKQjjrM7kOPqQQ5xMQb1GCVtZhs4S/k2qfEbQ/S/ps0',0,'2076-12-13 21:06:00.102029','ENGLISH'),(4,'Worker-1@example.org','worker-1@example.org','王 1','$argon2id$v=19$m=19456,t=2,p=1$cVIaeEuk8dimBV80eXVXzw$5oHNA2I0UrEJIJQgDClT0KzO5xpCQncqkeQwhYHav1M',0,'2076-12-13 21:06:00.354861','ENGLISH'),(5,'Worker-2@example.org','worker-2@example.org','=Dvořák 🚚 2','$argon2id$v=19$m=19456,t=2,p=1$C8Z5bqoBApkScR7xBlLQFQ$9ZGY/4QwXmsJjjh+uF9CBNywCyp6caxoaq5ycyCaHSc',0,'2076-12-13 21:06:00.654769','ENGLISH'),(6,'Worker-3@example.org','worker-3@example.org','Müller 3','$argon2id$v=19$m=19456,t=2,p=1$8dDD+x0Ded8HBgti3IgRGg$ckfPo0YWWvme8X/7yYkesVI9ZThOlxdWRz9ivYD52mk',0,'2076-12-13 21:06:00.935511','ENGLISH'),(7,'Worker-4@example.org','worker-4@example.org','王 4','$argon2id$v=19$m=19456,t=2,p=1$c2e7qqNzyrFdd3EOYbrWew$gchZEyzdEJs6W1HItdhp0hNauI11274iGM0VpNplFDs',0,'2076-12-13 21:06:01.158003','CHINESE'),(8,'Worker-5@example.org','worker-5@example.org','=Dvořák 🚚 5','$argon2id$v=19$m=19456,t=2,p=1$/tE2tTVgtMZUsjedIO++Dg$rjzIsBov8MniRRJQ+gZnzHuOQrAIJBfbpY0QjjdUccM',0,'2076-12-13 21:06:01.477221','ENGLISH'),(9,'Worker-6@example.org','worker-6@example.org','Müller 6','$argon2id$v=19$m=19456,t=2,p=1$jP+FHa/HhKYJH+Y79/uo2Q$14FHEbQ19N3PmVt2ifaLBXYoPldItwmTm8x9Zyi3GVc',0,'2076-12-13 21:06:01.724951','ENGLISH'),(10,'409238cc-08ae-476b-8e45-4729248fc4a6@anonymised.invalid','409238cc-08ae-476b-8e45-4729248fc4a6@anonymised.invalid','Anonymised',NULL,0,'2076-12-13 21:06:01.960268','ENGLISH');
/*!40000 ALTER TABLE `account` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `calendar_feed`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `calendar_feed` (
  `account_id` bigint NOT NULL,
  `token_hash` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`account_id`),
  UNIQUE KEY `calendar_feed_token` (`token_hash`),
  CONSTRAINT `calendar_feed_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `calendar_feed` WRITE;
/*!40000 ALTER TABLE `calendar_feed` DISABLE KEYS */;
INSERT INTO `calendar_feed` VALUES (3,'036ffb4cb5fcd878fec3d91445160030478367d0fc8e2c29e2b78f22787e6ccf');
/*!40000 ALTER TABLE `calendar_feed` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `cluster_lock`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `cluster_lock` (
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `owner_token` char(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `holder` varchar(300) COLLATE utf8mb4_0900_bin NOT NULL,
  `fencing_token` bigint NOT NULL,
  `acquired_at` datetime(6) NOT NULL,
  `expires_at` datetime(6) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `cluster_lock` WRITE;
/*!40000 ALTER TABLE `cluster_lock` DISABLE KEYS */;
INSERT INTO `cluster_lock` VALUES ('credential:payroll','','127.0.0.1:29102/bc6e3034',3375119164475995,'2076-12-13 21:06:04.475995','2076-12-13 21:06:04.948332'),('housekeeping','','127.0.0.1:29102/bc6e3034',3375119160605259,'2076-12-13 21:06:00.605259','2076-12-13 21:06:00.663366'),('invitation:1:263f98ec874b906559c8889d603bdf9cf22e0ebfd8f0195f5cad2f0118bb0ee6','','127.0.0.1:29102/bc6e3034',3375119163465218,'2076-12-13 21:06:03.465218','2076-12-13 21:06:03.479575'),('invitation:1:ffdc9146670fc84ee09bfd56a47013cd94c155bd8a433dcef788ef570e1b876a','','127.0.0.1:29102/bc6e3034',3375119163966041,'2076-12-13 21:06:03.966041','2076-12-13 21:06:03.998620');
/*!40000 ALTER TABLE `cluster_lock` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `coordinator`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `coordinator` (
  `account_id` bigint NOT NULL,
  `organization_id` bigint NOT NULL,
  PRIMARY KEY (`account_id`,`organization_id`),
  KEY `coordinator_organization` (`organization_id`),
  CONSTRAINT `coordinator_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`),
  CONSTRAINT `coordinator_organization` FOREIGN KEY (`organization_id`) REFERENCES `organization` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `coordinator` WRITE;
/*!40000 ALTER TABLE `coordinator` DISABLE KEYS */;
INSERT INTO `coordinator` VALUES (2,1);
/*!40000 ALTER TABLE `coordinator` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `credential`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `credential` (
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `revision` char(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `login` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `tokens` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `fresh_until` datetime(6) DEFAULT NULL,
  `expires_at` datetime(6) DEFAULT NULL,
  `refreshed_at` datetime(6) DEFAULT NULL,
  `failures` int NOT NULL,
  `retry_at` datetime(6) DEFAULT NULL,
  `last_error` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `credential` WRITE;
/*!40000 ALTER TABLE `credential` DISABLE KEYS */;
INSERT INTO `credential` VALUES ('payroll','b7493b61-00c4-4ba1-9088-cee4171bba4b','1.PY3amNMmccXfu+ikQujaY0Evsp6PvV4gjCE+KhSZL6zsJteEJCzmNy3UNsZGjM/ILrTSjdPhmKPhuK2AUlNYJAnzIRYt4bMPuBVMoxT4gjDBF6me080SkO/Ud5mY+cRMSnBkHvZNu6X5SuVywKxzY0k/mCmrfbBP7QtQFkPjI+3vHquMtRBzz3jUFfaZDqesD1uu27SmkqMBA/jXjQlhGvYAtrLuHHBSJlHZDLFZ6L9wRS8PHeOI90aOzy21DSAKvGrgywBoWcC0XNb3Wb4hffj2+vdJjWvF+PKrL+73xCcURS/lO25qHHEPsXIurg5BktgzAl2r223kKBHd5Jk8qayqsmg0M1wJevx9xOx5fnh2cCWFbyELDWXOUaazi5wvA9RcltF1TcXr7EgEeQKHVxc5kvhBMYHojyYUm6cq4X6iPO99iLIOhQyoUcAAigBwmlazAcN79xYFPN85aPiYxuaxNgzSareNYJtMOnUHW88xXXFT8XoGRBInVF0G8xLcb54=','1.VUd1b5drdJYKwEBwZZrLa+8wFzv/zVXpfWclpG/6KTUfPMhtyPTNoHcgXWyMEhd9gt3vANNlCGC/vGPwFApWesejtIINdRW8e5RShup+auvDJ2FTo23kZXOHpY35QjW5FNIIkpq5gUY=','2076-12-13 22:00:04.479520','2076-12-13 22:06:04.479520','2076-12-13 21:06:04.479520',0,NULL,NULL);
/*!40000 ALTER TABLE `credential` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `flyway_schema_history`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `flyway_schema_history` (
  `installed_rank` int NOT NULL,
  `version` varchar(50) COLLATE utf8mb4_unicode_ci DEFAULT NULL,
  `description` varchar(200) COLLATE utf8mb4_unicode_ci NOT NULL,
  `type` varchar(20) COLLATE utf8mb4_unicode_ci NOT NULL,
  `script` varchar(1000) COLLATE utf8mb4_unicode_ci NOT NULL,
  `checksum` int DEFAULT NULL,
  `installed_by` varchar(100) COLLATE utf8mb4_unicode_ci NOT NULL,
  `installed_on` timestamp NOT NULL DEFAULT CURRENT_TIMESTAMP,
  `execution_time` int NOT NULL,
  `success` tinyint(1) NOT NULL,
  PRIMARY KEY (`installed_rank`),
  KEY `flyway_schema_history_s_idx` (`success`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_unicode_ci;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `flyway_schema_history` WRITE;
/*!40000 ALTER TABLE `flyway_schema_history` DISABLE KEYS */;
INSERT INTO `flyway_schema_history` VALUES (1,'1','accounts jobs and sign ups','SQL','V1__accounts_jobs_and_sign_ups.sql',853322553,'muster','2026-12-26 21:06:19',185,1),(2,'2','locks outbox and mailed links','SQL','V2__locks_outbox_and_mailed_links.sql',1952619492,'muster','2026-12-26 21:06:19',137,1),(3,'3','partners and webhooks','SQL','V3__partners_and_webhooks.sql',-921150155,'muster','2026-12-26 21:06:19',57,1),(4,'4','waitlist pay import and history','SQL','V4__waitlist_pay_import_and_history.sql',-1383659291,'muster','2026-12-26 21:06:20',277,1),(5,'5','jobs by closing time','SQL','V5__jobs_by_closing_time.sql',-1878850103,'muster','2026-12-26 21:06:20',22,1);
/*!40000 ALTER TABLE `flyway_schema_history` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `history`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `history` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `job_id` bigint NOT NULL,
  `sign_up_id` bigint DEFAULT NULL,
  `actor_id` bigint DEFAULT NULL,
  `action` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `changes` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `reason` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `history_of_job` (`job_id`,`id`),
  KEY `history_of_sign_up` (`sign_up_id`,`job_id`)
) ENGINE=InnoDB AUTO_INCREMENT=36 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `history` WRITE;
/*!40000 ALTER TABLE `history` DISABLE KEYS */;
INSERT INTO `history` VALUES (1,1,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.210978'),(2,1,1,3,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.323873'),(3,1,2,4,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.385131'),(4,1,3,5,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.412350'),(5,1,4,6,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.441167'),(6,1,5,7,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.459793'),(7,1,6,8,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.477429'),(8,1,7,9,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.500994'),(9,1,8,10,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.527932'),(10,1,1,2,'admitted','{\"fields\":{\"status\":{\"from\":\"PENDING\",\"to\":\"ADMITTED\"}}}',NULL,'2076-12-13 21:06:02.575067'),(11,1,2,2,'rejected','{\"fields\":{\"status\":{\"from\":\"PENDING\",\"to\":\"REJECTED\"}}}','No licence','2076-12-13 21:06:02.655311'),(12,1,5,NULL,'offered','{\"fields\":{\"offerExpiresAt\":{\"from\":null,\"to\":\"2099-06-01T06:00:00.123456Z\"},\"status\":{\"from\":\"WAITLISTED\",\"to\":\"OFFERED\"}}}',NULL,'2076-12-13 21:06:02.678589'),(13,1,3,2,'cancelled','{\"fields\":{\"status\":{\"from\":\"PENDING\",\"to\":\"CANCELLED\"}}}',NULL,'2076-12-13 21:06:02.743454'),(14,1,6,2,'expired','{\"fields\":{\"status\":{\"from\":\"WAITLISTED\",\"to\":\"EXPIRED\"}}}',NULL,'2076-12-13 21:06:02.743454'),(15,1,9,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.752718'),(16,1,NULL,2,'updated','{\"fields\":{\"location\":{\"from\":\"Dock 4\",\"to\":\"Dock 5\"}}}',NULL,'2076-12-13 21:06:02.796741'),(17,2,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.848978'),(18,2,10,3,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.880150'),(19,2,11,4,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.904601'),(20,2,12,5,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:02.925841'),(21,2,10,2,'checked-in','{\"fields\":{\"checkedInAt\":{\"from\":null,\"to\":\"2020-10-24T19:55:00Z\"},\"status\":{\"from\":\"ADMITTED\",\"to\":\"CHECKED_IN\"}}}',NULL,'2076-12-13 21:06:02.949131'),(22,2,11,2,'checked-in','{\"fields\":{\"checkedInAt\":{\"from\":null,\"to\":\"2020-10-24T19:55:00Z\"},\"status\":{\"from\":\"ADMITTED\",\"to\":\"CHECKED_IN\"}}}',NULL,'2076-12-13 21:06:02.971491'),(23,2,10,2,'finished','{\"fields\":{\"finishedAt\":{\"from\":null,\"to\":\"2020-10-25T05:02:00Z\"},\"pay\":{\"from\":null,\"to\":{\"breakMinutes\":30,\"paidMinutes\":517,\"hourlyRate\":\"1850\",\"currency\":\"JPY\",\"amount\":\"15941\",\"needsReview\":false}},\"status\":{\"from\":\"CHECKED_IN\",\"to\":\"FINISHED\"}}}',NULL,'2076-12-13 21:06:02.993165'),(24,2,10,2,'corrected','{\"fields\":{\"pay\":{\"from\":{\"breakMinutes\":30,\"paidMinutes\":517,\"hourlyRate\":\"1850\",\"currency\":\"JPY\",\"amount\":\"15941\",\"needsReview\":false},\"to\":{\"breakMinutes\":45,\"paidMinutes\":502,\"hourlyRate\":\"1850\",\"currency\":\"JPY\",\"amount\":\"15478\",\"needsReview\":false}}}}','Longer break','2076-12-13 21:06:03.024291'),(25,2,12,2,'no-show','{\"fields\":{\"status\":{\"from\":\"ADMITTED\",\"to\":\"NO_SHOW\"}}}',NULL,'2076-12-13 21:06:03.043957'),(26,3,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:03.066206'),(27,4,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:03.080225'),(28,4,NULL,2,'closed','{\"fields\":{\"status\":{\"from\":\"OPEN\",\"to\":\"CLOSED\"}}}',NULL,'2076-12-13 21:06:03.100757'),(29,5,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:03.116007'),(30,5,13,3,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:03.134443'),(31,5,NULL,2,'cancelled','{\"fields\":{\"status\":{\"from\":\"OPEN\",\"to\":\"CANCELLED\"}}}',NULL,'2076-12-13 21:06:03.155085'),(32,5,13,2,'cancelled','{\"fields\":{\"status\":{\"from\":\"PENDING\",\"to\":\"CANCELLED\"}}}',NULL,'2076-12-13 21:06:03.160684'),(33,6,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:03.260769'),(34,1,8,1,'cancelled','{\"fields\":{\"status\":{\"from\":\"WAITLISTED\",\"to\":\"CANCELLED\"}}}',NULL,'2076-12-13 21:06:03.378137'),(35,7,NULL,2,'created','{\"fields\":{}}',NULL,'2076-12-13 21:06:05.203685');
/*!40000 ALTER TABLE `history` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `host`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `host` (
  `environment` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `service` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `url` varchar(2000) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`environment`,`service`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `host` WRITE;
/*!40000 ALTER TABLE `host` DISABLE KEYS */;
INSERT INTO `host` VALUES ('env-fa795cf3-060f-4746-978d-f2b5ba23d8c1','pay','http://127.0.0.1:40903/base');
/*!40000 ALTER TABLE `host` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `installation`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `installation` (
  `id` int NOT NULL,
  `uuid` char(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `key_check` char(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `lock_kind` varchar(16) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `housekeeping_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `installation` WRITE;
/*!40000 ALTER TABLE `installation` DISABLE KEYS */;
INSERT INTO `installation` VALUES (1,'048a8a1c-17ba-4de3-9ab2-74c0841a8c1e','b5d7fc028423de2221895af3c7ec3d0cbbe3ec6136fe49afe395f246036a24bc','mysql','2076-12-13 21:06:00.657914');
/*!40000 ALTER TABLE `installation` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `invited_worker`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `invited_worker` (
  `organization_id` bigint NOT NULL,
  `account_id` bigint NOT NULL,
  PRIMARY KEY (`organization_id`,`account_id`),
  KEY `invited_worker_account` (`account_id`),
  CONSTRAINT `invited_worker_account` FOREIGN KEY (`account_id`) REFERENCES `account` (`id`),
  CONSTRAINT `invited_worker_organization` FOREIGN KEY (`organization_id`) REFERENCES `organization` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `invited_worker` WRITE;
/*!40000 ALTER TABLE `invited_worker` DISABLE KEYS */;
INSERT INTO `invited_worker` VALUES (1,3);
/*!40000 ALTER TABLE `invited_worker` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `job`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `job` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `organization_id` bigint NOT NULL,
  `title` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `location` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `description` text COLLATE utf8mb4_0900_bin,
  `starts_at` datetime(6) NOT NULL,
  `ends_at` datetime(6) NOT NULL,
  `time_zone` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `start_date` char(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `opens_at` datetime(6) DEFAULT NULL,
  `closes_at` datetime(6) DEFAULT NULL,
  `closed` tinyint(1) NOT NULL,
  `cancelled` tinyint(1) NOT NULL,
  `auto_admit` tinyint(1) NOT NULL,
  `hourly_rate` decimal(13,4) DEFAULT NULL,
  `currency` char(3) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `capacity` int NOT NULL,
  `remaining` int NOT NULL,
  `import_key` char(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `job_imported_once` (`import_key`),
  KEY `job_by_start` (`starts_at`,`id`),
  KEY `job_by_date` (`start_date`,`starts_at`,`id`),
  KEY `job_by_organization` (`organization_id`,`starts_at`,`id`),
  KEY `job_by_closing` (`closes_at`,`starts_at`),
  CONSTRAINT `job_organization` FOREIGN KEY (`organization_id`) REFERENCES `organization` (`id`),
  CONSTRAINT `job_places` CHECK (((`remaining` >= 0) and (`remaining` <= `capacity`)))
) ENGINE=InnoDB AUTO_INCREMENT=8 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `job` WRITE;
/*!40000 ALTER TABLE `job` DISABLE KEYS */;
INSERT INTO `job` VALUES (1,1,'装卸 Müller 🚚','Dock 5','Gloves.\nBoots.','2099-06-01 06:00:00.123456','2099-06-01 14:00:00.000000','Europe/Berlin','2099-06-01','2020-01-01 00:00:00.000000',NULL,0,0,0,18.1234,'EUR',4,0,NULL),(2,1,'Packing',NULL,NULL,'2020-10-24 20:00:00.000000','2020-10-25 05:00:00.000000','Europe/Berlin','2020-10-24',NULL,'2099-01-01 00:00:00.000000',0,0,1,1850.0000,'JPY',3,1,NULL),(3,1,'Packing',NULL,NULL,'2100-01-04 08:00:00.000000','2100-01-04 16:00:00.000000','Europe/Berlin','2100-01-04','2099-12-01 00:00:00.000000',NULL,0,0,0,NULL,NULL,5,5,NULL),(4,1,'Packing',NULL,NULL,'2100-01-05 08:00:00.000000','2100-01-05 16:00:00.000000','Europe/Berlin','2100-01-05',NULL,NULL,1,0,0,NULL,NULL,5,5,NULL),(5,1,'Packing',NULL,NULL,'2100-01-06 08:00:00.000000','2100-01-06 16:00:00.000000','Europe/Berlin','2100-01-06',NULL,NULL,0,1,0,NULL,NULL,5,5,NULL),(6,1,'Směna','Plzeň',NULL,'2099-07-01 20:00:00.000000','2099-07-02 04:00:00.000000','Europe/Prague','2099-07-01',NULL,NULL,0,0,0,180.5000,'CZK',12,12,'9711a57089333292e398d9a0ecaa07ad7c9025ddee46f2d3125bafcbf4d6d457'),(7,1,'Announced',NULL,NULL,'2100-01-07 08:00:00.000000','2100-01-07 16:00:00.000000','Europe/Berlin','2100-01-07',NULL,NULL,0,0,0,NULL,NULL,1,1,NULL);
/*!40000 ALTER TABLE `job` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `lock_fence`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `lock_fence` (
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `fencing_token` bigint NOT NULL,
  `used_at` datetime(6) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `lock_fence` WRITE;
/*!40000 ALTER TABLE `lock_fence` DISABLE KEYS */;
INSERT INTO `lock_fence` VALUES ('credential:payroll',3375119164475995,'2076-12-13 21:06:04.925798'),('invitation:1:263f98ec874b906559c8889d603bdf9cf22e0ebfd8f0195f5cad2f0118bb0ee6',3375119163465218,'2076-12-13 21:06:03.468913'),('invitation:1:ffdc9146670fc84ee09bfd56a47013cd94c155bd8a433dcef788ef570e1b876a',3375119163966041,'2076-12-13 21:06:03.979020');
/*!40000 ALTER TABLE `lock_fence` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `mail_cooldown`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `mail_cooldown` (
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `ends_at` datetime(6) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `mail_cooldown` WRITE;
/*!40000 ALTER TABLE `mail_cooldown` DISABLE KEYS */;
INSERT INTO `mail_cooldown` VALUES ('invitation:1:263f98ec874b906559c8889d603bdf9cf22e0ebfd8f0195f5cad2f0118bb0ee6','2076-12-13 21:08:03.476822'),('invitation:1:ffdc9146670fc84ee09bfd56a47013cd94c155bd8a433dcef788ef570e1b876a','2076-12-13 21:08:03.982823');
/*!40000 ALTER TABLE `mail_cooldown` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `mailed_link`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `mailed_link` (
  `token_hash` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `purpose` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `email` varchar(254) COLLATE utf8mb4_0900_bin NOT NULL,
  `email_key` varchar(512) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `language` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `organization_id` bigint DEFAULT NULL,
  `expires_at` datetime(6) NOT NULL,
  PRIMARY KEY (`token_hash`),
  KEY `mailed_link_address` (`email_key`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `mailed_link` WRITE;
/*!40000 ALTER TABLE `mailed_link` DISABLE KEYS */;
INSERT INTO `mailed_link` VALUES ('ddcc7e6308e1e7f751fe5c6d06b25a70a169e5090a65fa8c139bc7d991f712b0','INVITATION','invited@example.org','invited@example.org','Invited','ENGLISH',1,'2350-09-28 21:06:03.980540');
/*!40000 ALTER TABLE `mailed_link` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `node`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `node` (
  `id` char(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(300) COLLATE utf8mb4_0900_bin NOT NULL,
  `lock_kind` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `started_at` datetime(6) NOT NULL,
  `seen_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `node` WRITE;
/*!40000 ALTER TABLE `node` DISABLE KEYS */;
/*!40000 ALTER TABLE `node` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `organization`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `organization` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `name` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `organization` WRITE;
/*!40000 ALTER TABLE `organization` DISABLE KEYS */;
INSERT INTO `organization` VALUES (1,'Harbour Logistics');
/*!40000 ALTER TABLE `organization` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `outbox`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `outbox` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `uuid` char(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `kind` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `recipient` varchar(254) COLLATE utf8mb4_0900_bin NOT NULL,
  `subject` varchar(500) COLLATE utf8mb4_0900_bin NOT NULL,
  `payload` mediumtext COLLATE utf8mb4_0900_bin,
  `state` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `attempts` int NOT NULL,
  `claim` char(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `due_at` datetime(6) NOT NULL,
  `last_error` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `sent_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `outbox_due` (`kind`,`state`,`due_at`),
  KEY `outbox_sent` (`sent_at`),
  KEY `outbox_recipient` (`recipient`),
  KEY `outbox_age` (`created_at`)
) ENGINE=InnoDB AUTO_INCREMENT=21 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `outbox` WRITE;
/*!40000 ALTER TABLE `outbox` DISABLE KEYS */;
INSERT INTO `outbox` VALUES (1,'f609cfb4-64c4-4e4a-bb9d-80d9cac12ed7','mail','Worker-0@example.org','You are in: 装卸 Müller 🚚','1.p/uqpgv21se9BX3jCcUgsRT6rUjkRhZor0+17TehM0IfjwRr19soyOwRsfj1vGOEOXE1NrStusOR5kZXpXiKJ1Z1ovwNYMNUzV9040I1sziJlgr+uiRdA9j8XwBjph8lU87VkWtFP7z4H0ALt82zSIq4OvztGaXav3dKTvxi/srNYemvQ/UkYZoYnXFF7mMl/o230TBeYytSnqlzaiaDnYI/sEX6QA4ERXrv1c+LsgJi8fL+/2vrtkYg67wNIUO59eMXrTtsYKVSjYDXOcUOQlIvrYzf8MeSQ8Gqr1dDnFr9ak4iU+b7m/+hZJzoNjqnupWsO8VCkjDu4hFBhllgwDEe6Rs6gSDiatatkqzreW65FLL8IX1NQcW6aScuDnI+qL+j0b11efgvAfKZv5nYPkiAKy8lpBsDILq7rNoQ5cRbsC+TTJXwsf9aP1r2JcrOODoaCiapdSmrCcMhjJWwT6TFyCAQwpQJjesRwSFJhhh3+gMOGqpZ0nvNF5QvDsdBeURMekRN9xDxzTj4S3/0Ti7IAwThR8esKLW5GMPzVdECpp+9vMF89KXFqSZ5F8Bxg8sQFBiupmTxAhCsAVJWFjHeOMaUe9XOoXnuP+2YiNcUT/vQd7VCaWzdmA0YQPjv2oG7d1BS+lXH5LtJIp+nPxyjRXsqFCxHVyxElKTeYVANOURIbqMVeeMCJokSeL1BBIecKLwNNSU8a41jTRPv52IIfD8BlsajAllyQYdNlB1Ws697pKxTCfZPM7+mFgvSOtDodHlp576u9ElLbHGfl2o3ofSKLx2dXWph3sNd5xWRwoZd+NssX2mdbvIlD5yP4aYEOKlu2jzBdzkfjH/yupgzqqb11re9qWATe1xZM7MPb2c/tr9H5VEQUFC3XPsYWDj2rnmVh8QH7coGVInSQspiL9gUcv93AZHjLKGX/VoInZ8DjCbjxztk6qhpka7m7Q3toZo5IhMr4leA5aDBxu7N6kgHapceSQkmiBRyKV11VfIlgBIQSNZHYLf7sufIb+lTQQv7Fx29G7P1iJZWM7qqTefSqVxVFbmXJCf3UiCToyaPA5HfJSAk+N2uJVkA3HZxpuhf7HBxIh2v3F0cLmSbfNo5czlACxct3M8QWQZgx8lDymyMx2d0vgILsmpXzxtCwqquibi5DgcqhHLee4qjJgQHeluWuw9wxqa0ulE/flx3viRpnMi6S9T+CixNxOdlCrslo/ibwfA9aLEwz2f96Z6ZFFILOlAIsMat/Ve+o9Nkn8PAua9DOthhhBBbEMX793B2v+5cMlB69/yjC4xwXuiFbjYhPZbwBld7ZyfxGyYT/LzQ8ZKpfT6gGys8zHr2UbM3sce7K0GHEogPF5vrVUjQEk9k9WN7Es9y4ue1vUfQFRkhIWvOA/lgfKx3qZXoKVokXsdgvFAhQJ4aiU/x75C64kP38YIkon7Q8K5IxPW4nOlgNGAT6DNHwWqNWW3NPgqSf1AIHYOlnVvuNu1W425dIKJw8mWBQNEvNjSS0eg1S/aXcI9G65r1lIfUVEf3JeS9Q9tqLNnHQlA/XW8SSyAZQsF8/8jI8ESJl+K41uVkIvMV1Br5ygpXRj+pmgfxSSrfP6030SpsQSTPFNjef0g5tU5ZVzj4ThhfM7KP+27gzobC6zmci1a6QEP9CRng9OJahaiNpYvGbseDE4I602o4qS6ouT0fL83NDrqmfyNNN2j12DgyL8wAksasnIFqDARf7+t/HeAg6HZXYfwZmyz/9e33foEavOQNMkIe2OvuLWvrYDU8al1jfd04151k','PENDING',0,NULL,'2076-12-13 21:06:02.631765',NULL,'2076-12-13 21:06:02.631765',NULL),(2,'e2cae507-ab69-49fd-88d5-55c65904e56c','mail','Worker-1@example.org','No place this time: 装卸 Müller 🚚','1.vlTgh3O/POrsP/ZXt6LoDoaMqJARKF/umatjBLQ2jkCApGHsw64FuxgY9i4EBxBaSTbYGAHuxMTi/GURlRvdJwWMwKXO+2wE/ftg7oQKFXFfjlW8Jl5h7lWw3zKGM9XcKifqlatw/JIaoMP323UrNlCm0WnH5UWZMTSY58hn+ayRRZa+V3lXipKfSv0K+nsBrqiWPlUL8WW5PkxP2i2FAzk4AeYOr/8Ga652c84YurRZ66cMbob9LREORsEHL6cL0lMy7GS/TG/07DchRRwAnP9W822m8GpUFFGe5UFOcp03hLCzFEC+GuhjrY84DJLanPUDzUQ7KwTcRCdrT8ImQVKQ0Jf6AnICI4+AHe9iSBBPG76tLh007Naj3fsC/voNhZjlxS6iaLXI/gpo9ZaK2e/P/H9MoqTCCdOzaBKScOz3fhJQ+yHDeUNBlBpH3XYVbwXMJg8QU4fAnzI/n3B2V3yIom4toe94qx0gqi3Bu1SONrlIxKRwif211f0fZHtfiQ7BM9X7sDLuhJi3bqBrMjMR+0WDz0DQM3yVmxMls2BF9PXPcIYvhbrWOlvbCsy+6UoIKb93yVUZEjVmDVvMiqvcC/26MYcMmoD9g1Jc2w37a80iLcPYddurxmcvU4xdyVm3x7Q4sFhCqW+fvJeGR3gz64oj9fkuIAOHc2UQMMb9+sXCNmxKcAyDQtMu5gHSBh2qX3ki+6D3cuuhDhPUWXry55p4uRsL9dA3fGv3vKorNosPPgM3yqnXdoK3A6eb+x5Q0uZc4q3H5NafaisdPp8FUSahbVOI3zeKglvC1e8K5ZfzgPgGE/qaZzvq6P7wjO//f2oUCBpGGeC75kfCVYEFzcJMu4oSpqQhqJIQEHuM/rJD3gASLCH1eg0ia9hcoJwvEAkdAnIz19G8MA1v68mOWnRmq0jw3Upu+BK0BxH9HOWEMiIrTcTUyM0SIslIpeNs5nDNnLsidHv2OXVdO1l00jUEuTGzfK7+ffx80fda1LAZ7U4xZAhjyFH/Lfe9JQgbda4NKhC3K0SErJWP4NBbRdX8Hw9eCIxYPIC0V/9Rl4lXu//ehDzCst34e0AKGCCNrgPnenn/VWTLLoNldDzEh1lHG1go7i0L4JPWKA+dwJ2Fwbz1adNybuYX8zSXDVlZFOs/35zfpUI+cUckaTT4OSAgUXr6521j32VCjOjqzOSjCTwYYjDQMXpbe5D5XrEpSiY/WKdAlRWHEWULS8bpqIPAW/gX+KTl9hlwwTABeO0tBSV1JlRsl3GQ8q5Us/SyuRRfOIal44F1tKKYEnBvf1f0sUa4r0Q0KZOW/fjAjvknur5VO3NzQYMt9SqWD7XhKFi1DV0alOAMuj7wre4Ahn8C5olV9D5/JOLzmQNPwIs7Dg==','PENDING',0,NULL,'2076-12-13 21:06:02.662876',NULL,'2076-12-13 21:06:02.662876',NULL),(3,'8c67f846-7f5c-4aa9-b3f0-e06b892e8d16','mail','Worker-4@example.org','有空位了：装卸 Müller 🚚','1.UJPT+sXcxUpGAA9gLLNO6DNd48ariZHf2TSSqWf26/pOYDAyltXLaFf20sdaqEbb1KRKh56YH8ejvOw1hdrgQWfVsU0zpEeFXRxODtfbvw2jITdbtvYR/mwAayNr2VZEStDgaB7PLYxQN7r7mGt3WS3PsBH0yTbnSwLq/OgGRB9dTepN6XJHwhVMIz1R1gPllUwA7GrPOGbG/G6hgBuSKEcmgPDIE5UIyXi05W2nefysHtU/FQmXDeJRWl/frSeHvVpZWQc6XjQu3KVpChH1XtRYq15YjKzvXWXKkM7ASaizNH7BxYlG7GQ696rNaAMzXHn3OfFZ5Rzakk3D7TMQpw3Ru3tPBNTC3YAAB/aRttp/okK11VYFU0xx7JPk9n7v329NjmG+fU5DGTUGosJPqNtnf4SJsVgebJJI+0bpbQwK+Y0omzziXespGRTFRHdhcco3WKt+pwBmYuf+OlaqPc4pwbxeHIS7cx9O4HOxJmbbjnRCfwQqqHZOgJcPJPDh0hEIXS8fbO+XF+xKbS2/d4/9yoGL3oxClfDHSqKRnluXkWsUtavhS0UeyjPTIhnJLOta3bgRZ01DxSgiJUl4KBIOciObqmEuTP/OIpFxQvNMsimL3ElzDFApEhtNl/BmU46YHm9wl0vQ3vl5d0lqfyj5mBdO5OEMKEI+c6f02ZtsTeVjI/7bGAOvFi3RWkMcoaRKsT1KQMoLi7B7FszdcWMHOKbp8YBb7EHRVRE8dITyd0SA9/A9lw7dCzrZ8bbnR9+P3GuTImqVNR54TqUEu6SWAArJDxEcqVVJU5JuRoDDJzPZK332zzGF6ogiPD7WZji69jTAUfxPIKcIhefTD1aVhNTiWyvqD+tiuH42LdTlu+rRrJA0bMOnMSD/S9o9bRrMKArKe/U8lQ1tGcAdewyePDTTPTSwKERdeV6A0OITKfqlkAg4aqN5W8g0whdOF3iwVdtk+HYcyolf1FC7nW6vuZ7zUhbfrwM1aJGFZV6Gg2akO2+LB0uw7Crvq7AR7LXs5s+O+6Whqf3LWq8/GYCVgOF2pPVmFno4VvaXNyWoqHzvG+rgR5+bl7ExYZMInlFJikl/x6g0qayC609umt2s33arUFLXx987StOQX1cc+m3bxcfoaG9GLyGnsgbaHgyXBuGBeZVUymbRp09EfQ4uWMjSTMiVRwQTadLOGOCmCbER8nl3iG4DI5WsB0ZPj2KR+sFGjop+tz9NxTGJW8wi4Gwu+/1FVt2FEk7YKd53vMlTaC5ZqK4vvWX/xdaC7Tsy9mEKHWv+W0J1myGYzlUoHaCv09/kxdsEvTWFfayg+gH2n1tvst8L4r+3Dfsq8CuKu1yFxpXaIffPnWMQUVSLYZ0L+LHic/YodILnCcyoYEhJT5FSAfrN9y9OtEPf8Z01laYjKwY10c667Gam3QxJBMEiHBnZHixxPBwAJquZyeGxbAnnICqvUuFF/Wfvb3BKTPx9NPsxePToXZMmPQ5oQjvYCcUgqDgMALLivQ1duwEXxUyuipLQGSPNgnuoXNzMs7aWRTxKJstVX/O66iqXqwS1Mon2dfGRREV4Xz2C3fqhaRabN8RbSHkcPoBo7uhzR8vAGbvTS17/DKjhrej4o7CdDMV4imnxkiLikcPq5h6ZI0ms7DosK8EDejgFsS2tIqFxTf/2zOUiPNQQmfshMtCxjM95ZQo7iHYIn4TyP1UK5Jj0/rpJFLa5MfgXtXxnbJVtMha3vVhrBevYMjchvU1IXtu/shLLjsaLjy/V0scJFSQi1DS7J+vYAYwSlg8VDYtYY6DKDkwEJqt3Ut/uBLQjBYDXXQz3vrwbBE+zagVLhw6Jgac2dzBr3bfSeCuVD/AdKpJe0jNJ3kfQdDBC/H8elOInh3GFZ87ZURMbJN2hYaPQqbwRbAOkgqsFB1cKXskcP97+VmkS3VTVtelccefC/lW2K+0bE0OihmbTTn1SHJiu000W5GOg7Cj2UHXMz3ClQl6FsBMhQa0Z3jwU24inKe8UJJHoOquo6sIyQPmaJewvHqKuHDsP+OstRE4lm+zRNFIYKb4hdNFmCMUNy+LwkXkkI3PWTSytuETTgQ93sQV4rkKWtH5ePMjlWRTIZZaL+TLBUnZxepbpWDtWbOE1IQiQ7IYqTNjY3DeJjuoq1XOISou8B+VExUQHiMqRErg6Z4+M1Oyv1+V71o/+mg9uFW6q00NPS3N3SF5vcw8QbtdJtJLP6ce/HkOps+h0ckppDOfb1s+4yVRn1Upmvp4KW1fYTuGS/y6PgNiUZ4T6BclnZjlJ9iKErQRIA138naW4yADJllpSctAVOu3SMvjvDe1a9PO5xbxp/7nnc/r95I4rZPFltEbIAGtsE+GIDfy2LmbH7g1Mp8nDCjdQhImFtqGBLvKlenyhE2j4s/F9HA==','PENDING',0,NULL,'2076-12-13 21:06:02.707908',NULL,'2076-12-13 21:06:02.707908',NULL),(4,'dabb553b-736e-42b8-8ffd-14bac7ac8576','mail','Worker-2@example.org','Cancelled: 装卸 Müller 🚚','1.VkhX1yrHlnzgKMIJEjH5ggtzGFhld6u5e2PxdUseFo1F+tHjje1Y8hr27bEIq2eP29P0enXuXQy8rqJbOiNgiTxyMwEOHjcEPH59rMqdPlVumJo/4d93vaSbhMmbJ/3cI1SpY0dysYYJyeWelpevl4bKHsBx8PL6WGrkH4vlSoqm682vJO6dfaJ6WaWpt8belhi2Ls7kZBkKweRMsTzvbv4CeNhzKDxm8sjRe15I4Ef9OXt3Vu2J6GMChE1Xa+OZX3Kja3rt/BXPjSIVHXyt9mzQ3oqCq6lpGQkoBkdvzKob9KuGuULSkk5N95gRBwQVZk25GMWKSHHfcc+rD8ND1GkDKxSFR81K6mIYas/8c/eacj7xIlRD/sMl5lpIc6v2hNakkVzxS3WloqsFICvWvfOL6AYFQoPLRy5BbQgqoJwlB5b6ROhG3Lf9nwJraoxmLYoCakZZ2UD8YlIsBC56nFyuLlljw0teur0ixlBl98vLJUh4yAxP7Rkw6rshTrTrM7lHYYmXWBSa6z5nSunWfc9s9C1VEAadAeNl6o/gvt5MpreRZxIQnORwTkDiesb3HpXsvr31q9+DaNThRYtnSIxEf5GXuLrqTxnjWC4NPoUdgQ3CpOLZBXdg+8zCiP2OhvETsZU8FDlBH1H0upIojz1vUjCe+INZLr3ZSVvRHBciw9U9fn0spgfAXArpYEiU5CCJUhtbbNyvSnM4UiOyaQFsygPt8k0IAuC8YKgFHel5Dbo/+OQX3IU3R7as0Oky0pctrvVDvL5yCMMO9136YpwUm7wNc0t+8btFilko0HDhKbT5Czvgc8rYZ+HvRIi4pd9MsgwHM9vhw9lTInEq8193YteTCKOALTd89bcz/1MzmfG8x3k7Izeyc9JCgQPNII65kEsJwDnegF4slAcY8CzONrfhEWUnCxZM+Q6kgtQOmOLBj2XCVstBpkJyAipFOqkeugSCFj5FogfuVIApg1yViaoZuUxvWu1GyFV1A2y0poi39XdfoqmzNU+Ozv1w3qbTnOGxJkdboa2qjK52fEz5yJ4sAN0gfDtwc3RkwkSb4AllfSi9QWWw3OuhICXRSd8r+93taHJ+ssYBVjj2kNv2StwF3EbiWYA1oYvgEL4z/A1XPK7WiOVsSRnjOocvFxxljxcPN1p0I40tplI/8Ua71Rg28Ah/714/PXe/j1bI4o9TckC6zVU8y/9xD0LIZyZlLykeyV6ikn0CNYjfUk8/DpfK3NBuwXIFYAcbA7NaRcUTqLOs0tQGKnWzQda6Rwz8+8hq6HwUnac3GED1Mw7trkgPas4LE+rkEKxPw03VHZCnWaRs7s7M5VY4LrFXo7o9YPAUDwxF7Ykkh0GI4+C6kw==','PENDING',0,NULL,'2076-12-13 21:06:02.749840',NULL,'2076-12-13 21:06:02.749840',NULL),(5,'791a563c-920a-4b23-937b-ede017a15c1f','mail','Worker-0@example.org','Changed: 装卸 Müller 🚚','1.BmDA489wAAs+bcsHnV9/22iN3vxjbs9Z/sbW+oXnf6EozqB96ucEFeie6CYMf2jMnlHbYSLKA1tOYP8GDWRWF1etbTBPRrYCgCLAOF77XaZV1sDoD+KtZcQmP09+LbvmAq74rb9t0T0Tzt3aQmu9qkHl0gcWpLivk/gxPDLwNUI32zaNA03MR0ndnZJ5s/ju2/s7AqZQ30qB6M3kCiyXx4DMxtMQF5joHWdqoqdsE+qR10dTlg7EygY/eqdyYJJg9QAiMXM64m9xXct2qMuLOGTl0mei2tb1rVtGYmSWbDYF+bwMdvT4m8z3mWc/sjNlR84rfZnZftbZfvH3xsUGxTYZU633iGF6gao8kAolMjLyCsp3fRsNFCTGU3uEQAKl1h7dGoNR5eINaA5KRlIvbPy71B1i9XFxBacMNVqYct/sXFfLkZFpDd/NbAVuFWQrksSvjqfDzyrW1Ye7j74zw104MoROjOFoxP9ND0AJfCMTR7GWZXaMGJsUasMY1u7Q+sY2UwuoIuEIi9fAFRG3r0c++/r97+DXuXKk+EcUIxSyRhOWpw0DQ3Bd5hoz21fOjxpQj6MPRzFfE55dQHg51Ytbt+VzpUtIib4oGDtFDj9YbcPevP4gL6+8uQaxqQDhMSkYtLHmkVu9PXLy6GQfLhLlG/C2N7wOh4krui2gP7t9hF/a+PeBDmuOBl0sAggTa5VmacoSp4B8hGa2+CIq+aUSlkTYqijkzkZozm3DlWMYhXhIKwYOK1nT1yIQPvv/BBIyFQNVyGFSF8k5nqlh7cPPW7aYYoW/dQbKAtAq36XPnEChQGm3TOVLcW3Z8Wl626Wd5MksO0w6YnMNyyEZJQKjSjc+XAZnUEzjcYlipMAsSMyVUI2tGtp8uqnkBAt6uK+OOLNAlOxBwbFe9yX7Qh1mYco4ZZnz11fhvxhCBJW4GtrZRetR/1ELPKv1EcEyX0Hyg32E5kAWyhsENRVz7GtCbZetTcZZnGYcCi8teF8K2XRvAb3WTn2DOtNZGMSjE4aguxLWfeqc6a+wsEXwvKILARswEkheyHvcbG/jPleqLTjJXkuMBSbLqLBLbr1ReHLcMDwmx9aKUyTACdrDKdR4UegI9xo0XyaaqJEIW6ymY4zeL4gAx0GTFpGZzEGGc7lxpXSCAkddegJFlQWBNM0tRkMdDHFHDG/uR+XP+LfkrJV9zTKWNohor7DgzGnLXFYKa+uWufx202xzvzJtWssP7AaS9xJc1iQJrBHv1PsLD9NwAOYZQpgx42vtvkbOSrQWEK/yXc/UZdtwk5jVW8UMtn+0QVb3n9d0aXFNZ0Zert3Yy6QlKjlbUJdppBvTWHItqgZMZxe5R7jzOM78OYHZw+/AzOJ/vin6HpOdo9BfFpeb+uleeoP/n6kUfa7/QICpykIVBAdDDnikd09X8qhGI9LmCY+00Rntf9+SoxbeObRskOh39foha1ufnkh61xKW9BLKhbv8Vo7RHpBP9ffRLxSfU1JcfsIpX0JGhz4V2zQQpAgaS1aNY7qwear2VI+/s/Psxis5f8IDEdKWIzX2QkCjQeytbolYDBcEXyosJW/roH/vA7Mdqw0jrdGexh0qJPozm38VpfvRJnCfGGiMCLIwBvXYVb2hjajamRendZIkWDrgwTlIOCTRPgHE+J/Ujzy+YqFphhTTkjreVMjGMbYDZUDrUtkdj5aQ4hfUoy2y81eBc9MhronZyNnZJljXt1paZNoNGdClqI5btbdk+y3pgDETfocfwkoAuqGNom9X4qd3M+nj/MgcpXoT/sZqv95ZqDxKQ/QgBm8q4sB4','PENDING',0,NULL,'2076-12-13 21:06:02.819497',NULL,'2076-12-13 21:06:02.819497',NULL),(6,'3c89cab9-3d80-4166-8b85-eececce35ad1','mail','Worker-3@example.org','Changed: 装卸 Müller 🚚','1.ZUl6pRCEWo9B1Tunn+3SJ9o6kPq/X81YNUa4lUNmRUbIpAGJuMPIBCLWg47tjJOkcM6sIifNoJ63FcpPvfahi4dz79bfmrEIPcBOraL0wiHiqTdZLwAwxrRmqGHDCo+FwjKH1jSwohhThW5JdWZJ5ACsC68Fr8QijXPI8W472a+S4g6PVPmhPZz0EXqKcr+LM7QRuDoUS514KfldzkR0SGNqx3OdBYXH0HnXsNWWHtNkEV7LUI7t1FlAGrniOgXmhC+6FaTEGaAjZPDoMQzbPNzetPUFz77N71DnwzjjoZ6arRWMM3z9/qkZiA2nM/SQjTcdJHp715CJSvwa8V8699G7GfPfzHZNVbYFxPh2Wypb16pmFj4deJo5gt8m8gXDxY5yYfiQHVGVByeC6u08j20uGdnPBFmgMOiK2JaQ215g4CnqvPNq9bKq++u2TuO560BSoq1Ae9N/7BpXxwH7eSVy4RLoo7j9SlqG8J1Ve9nIayPgp3JJGb0Vg9B4UYyxvHEvLBBAilLVObc00U9d9O6+XqfIoNxQN+yX3m4/TjtBizH6qseXAwIsJuROXGUiL2EkJkWE6um5Lpb1MuywFGJFVKiJfvDAwUsJPc3A/+VBX3wfye/lqTyK3hWnB7YYAbkx3UJBhIFnW7bRYH5ZGiCgDlUd4RJoOYcqKiZT4CYtXEUE+qE8F+aAQPY92Wy4Y74yRxchjlIz9/Ns8B+s71HvTrDtbbZ75yP8QSaNb1izWgTVxRBeiDiADx8tixcvXnu4tM/0bPlSSQMegPTJDhvc6HS2E9A8wprTZJk6EnfevMX/dmac8SZD0i5aVCoFD4dIDOwE1Yh/VEbkaCJnqfWEmaGCALFDu1WMACqIAz1g7TyR9zyFg+CKFGuNwWliUqixxQp5RJkUqYnWl3kJ0EwM3IUXWp3XH1T9UPd9rHe5n9GnLMbLMMKx2tMO3qn+v/W3grnIH7tprslcT1DWqCfRpqNIO62yUJ6nCopMrCyaK6BQrRmjVbz2DdHK/yDs+W5di04/e2kmH12WNME16rdMbZU1y1v6ej5C8VHIWLeVmPIGETsE4pWB06SO4xExogDF3xsHn2bc3rwRURY70nQSzGkLAjX37+pV/oROJIkwEIEpZw4fqZqD9FnfZEpNdd8ch2NRnE6uDwGUg0flCHakpRitsbqv+qColg/nfRefBcQ0xy8ZkRklyArYZqvhUbS0wAGijqz4IxjMQt3ai+4wxvUVnT50LHEyPKr42o5kvfiOWuwo7j0Z3wlqVgJ1OG7JVjffC8Bz3QVYIzfeuqbdkr1M5BjasxteLbba/pjHZErlvKK+32N1EXTKioHYwXRLAULpNf36em1jRdhA0jpST/OWZcLmNA79OdfzHA7vSHA+KO8M2W4AIi77/7MhLw3vEvOeAUwzm44rqDpCFfb5S27oWS++N4rLcNuutlPYWA0IbFON7tLUe7wXHDVDWb6tf/XxkpEVyTwVwnhvridn999hmHzczFhEw6+7/FJ2pho9cNfpIBz/Ms2Uv99GdMsF9RjB5zU8IgAmGUbVJQ2EXQXq3FlDigBLSJIlTTJ81r2f8uKgGq4qj3jQmK2Ds7McQ3Qr/oSV8ErsSE37Uc6E4YYQ5UJXMVsvASdpyrggOooHALz6uze39daqZ4iTRCxQHzmEPNJVXAs7+Cbj/JhvNjI6sSw6JRiwHpdnBYlkFV7Jld2ICC3TrCIGegMWSSP8lb5nxgmrdvSeoGVn7OwZISy07G392Am+OBXutVGmCmk+v6GqVbFjRp84sTqrFig4fIiiBFFdtBYXgb4ddWse','PENDING',0,NULL,'2076-12-13 21:06:02.819497',NULL,'2076-12-13 21:06:02.819497',NULL),(7,'31fbf28a-bcdc-4aaa-adee-1a0067632b14','mail','Worker-4@example.org','班次有变：装卸 Müller 🚚','1.FKk6eX8VFi5MQjJm66kTLXO4y6pke4HMgQMZVqPp3KG2Zqz+WnwFJYU2qDh5gxRQ+iskc+KkE8yT8uMc0FKXzlIJU69KwSzKcuT6sswVE/zEALb7G+2A9CkqFkBvmLZgQ1+bRVuygsPT4VVfQ5/YJI5zNtRox3S9JSD+pw1ZW+CVnnDsjKcfgg/Q5gC90qa8ga/+BT/b081qjsR5lyPzeitVu21QyutOL7pz3RTHXuuTg3S433DGpqHW4eG3qLVuBLyUe7k+zpOQX3mvUbVUZwu8squD5R98FUnAwmSRjv+MebUOCNC5ZXp6+fiBAY4+seCMvdpzAYorTe59nzluD4kh4GYE2gHCNel9GvvJKtxdHzmjOqYukSJQbcy7MlB0WefXTk8w0OT7hkKKRv2Wan7JMVdPTPPBqoHEtKT0TarrP81W+5nJVhtMJprUnttaYcWnkX5IrLx1DjZmhXnP01yXEKuIKahnkyATvcyFPq2JM5OW0CAFxuLyOnbjO2YeGm/8iNfKy0rp2hYWetCtzSJSsrGBm3Ia3ubKAoNzUvIU2X6cooUggc/SF5UR0/XURpylfFPw+TWuURwMadCBfF5jtUbB3GKf1Srd5iEyx8+ngLkgCAepS5neuwyb8Th67gLEuUMW17yEyQlLjHU7KcufA5CdUG4qsBsqgHlj9cxBEs11zmU1xJy5mDLd7IxKUczKp+rDwwxWY1GgWOJ+N3Ta6X6T1p6TrZoK6JpIRNNKpqIeQppu3r0CYgrzpD3SIPTmH3HN/lX+Pisn9fNCWoi36W1TUR7mMnE5aZV0KvYDobaa6q2UHSP6yiVc4OngtQ215rHnVUaVxXis62zJmHnTqopWQZI5P79+Ffb1INn8AxBSmZ85EbOXm6ByMxoA8DeP3mbpk8gDyKDAKhVbfPDRn6BD6yz8wegvz/y2fkVP7MS5YNU/55VA3nfA+9f+N+9zCceL3AzKPtdhLE19x+BrxxGojXYuB7VPt/Rmgkqb8l8e4uIKFfaO0oxl34yntS9R0T47dPgKwbVTtb9LuRrrTjxY2dfFj0HdL05MgApAl6//jCdBm/vJb8f4eA+wztLepLJ2VhyN5hW1gBZAqO5lFSdtSG4k+McV3907ZjxBsRcwB6RajGqDak4//2ZMn5aFC8pgAzmZ98RN31V02lquWLWVXIc1kfWfcIfvmCp+chMKUO7UxDqVePZgK8HMM1osWggMkQiqlmcx4NCysxhF+2xgqICCQVQOosFGo6JGM0g/obDc15VdIXflbhS/H1bPp7RIZI19dWGoaGEc/4YgD/Gk8CKP4IKJb0P+/XLvkQInLnXxGOUrJwrLiCwX1QfmkeTTd8pR9Zp6RnMsHih8uRrFm6pksfEWt9zk3JG/ZB5jtmMI56uPJExeDjVXFf8Kh9anVJEgkPs6uOsc0xIaBzP3qBGxZ3c5d+Vb0fBk8kDqbT+CoB6Cct2Ww1Dxa/FQZ7ZA4KxHdNAR/P6YO663iT+gAtn0YqKfiZTWSp06a/cFN8H0zqTiLC5uDKvLVLaEvpTjtlmVEiftbMuUEZbEP+GWuKnaUpxTr7Psfg991JhbcEb8kqx7a1QjC0AN6fyxoP5ukqOXxpzetEA9to5tjHzKHNh52w5Fv2PPBj/9FjlvLwIVFrduT9vmp00svlhlcaMZXXEYApboiiFFDvWRoyD1ivRYCcpekK3i503y8dhFEN+cxAwcBibw/wzmz+AUy2+F+B5aJ3syLHQ6sw7ClgHXqv9bLTpGMIhT+mq1vL3wrlkuDBQoJ9qzCMbBxfqxGeuK7WIPgVgt1akNblC5kqlGGn4ubWdWqK7R4ZuC1LVnhCjhu8MHRQL+h4SQ3+Hh4I005QACmBn7jyh1Wv3N5FpcpsHwZ7TkrrF3DcoWmWQGAw==','PENDING',0,NULL,'2076-12-13 21:06:02.819497',NULL,'2076-12-13 21:06:02.819497',NULL),(8,'05b75f48-dac3-4468-9b77-4b3d7433b53b','mail','Worker-6@example.org','Changed: 装卸 Müller 🚚','1.qH39NSj7/6Dj4jVJc0J54CxgOIViw9v9Ki198BmzFtFrmeZpVKTMKWcKfSd+P3ENilsGKG9l3WVMNRrYFckAGd6QSpGv5NPD5Le1ENJFf7eOQHkGPaRfO2sh4XR5hlki3VmF6dh+zrcl7aXm3NhNYt99VLBgPOhtaQuVSLQzJrA6Qzd721Ih6DAGo3xBCTGUCDTrx8FyoqNG7W7+FuGPlF0lDAYLesoor8Xpk/jSA7WCuFOQKHMRETF9A0KadmWGsQG0e4Q8y+Nqc+Vqz+iYpvjBK3lo/+mMFz8hH5ahKy0olpC5HZ1oXGmS5McZNpXmnzvqiXjxTFVqcWTgD5M33EOXdhCI25+0eyRQUBHqVmH4IeL07vnOJW0gIhdhkBQQSl4htrXeWic9t+SB55tSvZ9nVQB9VMQ2c5Hl0z40Dsip7dgrrALYQxCgVLmQ4PhU5oqDY1Al+ILEPPcyHsTH067RycEH7bS37iXxCakzTgU+oNk9N0kiVyZ0xfjVTx6igL6YS3kYttMHx0IFJY3XuJeJOzeb7g2KryFk6qx/06vVlJ6iVUTTe1US7/sY3447lx5jMW0x8pffW6xyd5OIztTMMBs/M3wA+tvqsayfkKSowIKhWODPv2xPr0Nz3IYAOmXcCKdSOq2KggVabADoycWxYZAHBxzyvnl7HPTRQAw28rLvCCKJIddwIwK+ywVL3kjSulmCK6VEfhwlxSVSoSpPHWljsy5742kvaaIThSuvOU2Fx3sRKNDct978eUP5d2GTcdZkjinfo3tZlvw4C0MPbTD7IlksW9dTpk7hZsAoS/oTq+vKIIwk5He2+jlnnj+ufmKWJY0RGpO+MJbHgw2U8U42NlLZeEDxfMs+1So4JiDmv0F1M0jVfVubLRFSXWQm0+0W+dW1PzaDzcoyjvrT3A/HGuWJqOzAAdLFcBYpPDpwp2hAOkoEaHRLNsi0RgByNkxeNDJFGN3uxPxYKQ4df27ssb/aEGM4OniUtj1E4NpgxCmBjEiOmCLiUmfecbXN842beL9B2BY8UoXhWb0ws8NL5APdlXlvWfUFLZato76fQxeKGK6oTZFT+NPUK4lDRAT8o9zAagwKo+LNsp/C99pIBk+co1RxJ7puO1XZUrF/l0mLQscJX+TB/joJfdltz7baaBwtmInjlfiC7C8qHMA4MG4CeiGRA3GIdaSmMg0Pf4AwgofoMx/RyGCG3tYAwRmsm0WuVbebLB8redFq2VpLXLoHxMOs5WrOLX6Cmxx27BqDyzzsdAoL2Nb5rk3cxpOwSWOClVmClgGGHbyIff/W82lyt5HdFKaYPueShLekDARApYkNqqJr6em4mDjmuXl7x+rW8M5aXMT9chF4X1Owx14xT0sZczDuMNUaFa6ORbvPwEmS16wE7QwRHOTyKNqSYX1Ykt9ffZp80R9Ho/M/Pctz8sR9mX9S1QRIlfle6CULeCW/yMrUdtLJ4i233EbfHytZDePcgLpY1l1DegZFuDEIMGnxjTUpRRHy/+66zGwKbeKXEvCX3yt7U8NgMRL9QOyqr76oWzPJzp/JBfgRz9i+FJNqBRf1+beAumSUcBGubXS9KawdzC/hJBol9QYeS3pZ1iTmmqxSIU5ohz8WAeUaTXMCZDbb47tT4CsUXeE/7Xc0AwGe1E64ogJbaMXkB+b7HNL6PVAPMC0dh/I6iVpZAX70HRSNO0a+qN3DZap2QNH2ghn6sVMNFKghPBHCSW+5dYJEcV/CJKYceH/sH6rkRJr7g75pU82Vdhw5HVbuhg4RmfwjiCXUY7ydZCLvrWbbkBRhi5nERIf1','PENDING',0,NULL,'2076-12-13 21:06:02.819497',NULL,'2076-12-13 21:06:02.819497',NULL),(10,'e1ec5916-9c56-47ff-b0ef-2472c0a72ba4','mail','Worker-5@example.org','Changed: 装卸 Müller 🚚','1.LLLnIDbuTKrGQHSWcS3f6vmVedMKu/Abcy73WKdTon2V9iENPsjDtVrfvGZk1aiDNG4cmlp8HK2G70RAyG1vwXSBlgxbMuxJwoUZ/rtMb5B4i0Af+CeHIIVOwCP+Rtnztlkt08pF6i1Oiu5nzLHN7G1VFY4FIT2Qd9ZMoj4hkpHmwVqq0Qy6j3TeBJ1CXB1sC63g4A2mGrzYJDzLtJut/DMkLFyvxjl7LYS+rUdRZ6lhvf0c4xcPSd2wNCgqYcIYLIyauqY8i1ZjssNFCTf/s/uvyDhfKkMydUI82Ou9zDwREZb81BomKDTZW21vDqDLf/imE3bny+G/H0rqGHFt0lRrM9aZm84HKVCRV1w87+3ve0/+uAZG5cVd4fkg3we2bUnehwHNhiG0AifoG4ub/8ewOh5gXTv6MDiGc7dYN4Zf0JGzWGl3jzoaVtiYJVDnNNpzBCyg0J3PED/xT0I8oGAK62iyEcHQ8Ol63XsEXZWaoMiBnT1kcLk5cgCGw4DHuq9A4gaSkiqvky7xdgWES8WeEsItPTweZ5etODRS/Assm+WBSssV/oVrTd8EjoF+IfNDcq1XVlFvWYUM+ldqnzcvtvJIJzRqQ/yrMIC9oDiO9Mj/G4RK6gGqGaodoNfpp/8/mRYFj4H/iVhU7WrH2xs6WCmym1gZrXNAugrw93LFwuKUqYLoWmTy94rLjV4TA0lIBwbhqLMbZapBKQO8WkpL0KePqqHWp2MQpKC3/IDsdHfAemJNCZYp2ltmsZXDVLVhGNHySEy0/ZRo9zPmD+N6bkF22boa1wYSa4uw1THICetm6fZGYIdjOIsngyFWyZTCa8btGNNyyYH4DfBfiavkGAxzSFIZ3H21883K8ahYz+VHVSDRvFFVoA1qyAjMVATgFK2bEWh+lKdw5eco49l0jHiv29zv0vZoFDx7a2tPZu+dVQ8bk5K5Qe87BuTdgrfl5uF9h6ES5CQyWn7AmN2ifXPWr8eCPgE2C/w+Pg6s3t93U8P3ws+KZZc5XY25oEuZ3eiw+q4OEga6a7Kx1kwxlpbqvsXyjfIIaGDIOeMdqPYvU3u5dpCSSCB2QuDnYkvji1uKOnQrfhOGAvlBl2Zg9oZ3bRdAcAD7m2AtD7qpEe1jPnz6AIyP6in3tyZzD9CuIaEm9Smovu+GEbK2m8YWChKIQTBlBPLZaez3dcdswKvjxmigwsMBmlmEe9z+AlkwQDwKTnMy2O2R2jIufuBMENLywrS0GofAQOXDgkD5gMYQECzLICXMj+95AK7qd84SXuAt3q0tbra5DvIPUO/PECGn67HmEm9L+jNAD7MH2XtteWXetSd3bvmvZkpW12fLfNKu63mZPFwaMyGFOcOD+H6sZ2FRSCY7I6Ki92s/LJvHD8VpmOeFeNa2ertmrUWUp2WG3FEoKAQxLzXmQTAXeJVIufuP2YPvb+jfggpvxdutKsQR3k/1B1/vv1GmP51HccVsQjgxPq/rhNmJtQvowqe5QK3ZcbKV1PFf8amlHEFWFcORuXtAhW6IuAbOvZAoTc5EYAEfICwyx36+KqViNntoYCWy6fyXic2rIISEsIVUQBraX0Vtfc+Tpmd1rlsTNdPj5EyxuRUBRf2uk4iMuqNYf/f5tL6ay9Wt8Qzp+sLCUrCxUyw5SrWsRatkIc2ToK/eoLxp5D01Y90X2EpJP7aDJ+KztvB6drnKxhof+24dKv179/5JSfYkpYcqtaq27YDHJtavdi7VAW3YiJoM244oEGY0eDd9R465y/w1IznTeIDOo4KLYO3/XvWwgd5kS0TG6A7DzZoad3VpDMENHmQIIYI7gztytO1f4r0F+nhD','PENDING',0,NULL,'2076-12-13 21:06:02.819497',NULL,'2076-12-13 21:06:02.819497',NULL),(11,'a7b7e9d1-5931-42eb-ab8b-9bd281d7d900','mail','Worker-0@example.org','You are in: Packing','1.Fb7UjBtC3jzKzFnviRu+UB9heHHY9yD9gMZoWBiXKy56qL2BMgviNHY53K94rNeleGcXDiPu9mIwhuK4P6nQO6Sz+hoWY3HPV512CpFPoArR79odQptTaUCT5rmgZYzZglcA/DArs0oDdWa4Z7hqBDx/gHFN3CNMH/GRguFInyi7FINnASx7hEt90qMO6q0a4XZTawmUXBasTziAztvdgvPrjcDnza67PEi1k7RA+SpgNtvOL/m2p7pdfj2aVer/eGFYmL0gsqhchfJM3aknbIUmzFGsct1Qw1ATJwYuEA6RvvuPTfMAYmZj9JEFxRV3QUXiU6SpO+k4NNQVm+EEeH3cISHZtELV2i0i/ObbnN4nyUD0GZLeGeYSafDT9n4kwgnafZ7DismQLgMXR5IS6/uI/dovVc8VsNJ3aapnSqOzHf+uYovBqbNLunW9KdoLUa7X3tUHSP8DWJp9rrPmzbVJvUdFLJcrk8qiUJEVf1RiooGcMXGJV+bnu5DHtWUBw/kov/t39uYJwR3esqBCoezZXTXDW+3U8JPzcYXUTjXljrbBDiv6qsXTUbPqJw9PxpxfYnqXFEv0YND0nd+30UmC4J3oIZIxKGwrKSNtcZaos3OH08EZTUbJozij6+gIN5Q5NkVJS614mt/s/z/a4IoLVVZ99sSHm6/SVLqgu49G+VHF2zEdxymjjq9W4avNJ/5H8UgH4nQQj7Y8njhmQXJVIwK4TbpHMLU0lxWbJA5AdDWCXQxAdsD4t/LXEjAHGKFZq7DZ05MEdekn0oeZvdT8you92vp06WISQ52OrhifayS/JTNGZzj8ga6JWAIAciclyrVgfz95LKVomoVGxHkIRx4sPnwG18oMtOkzQyOf1YgaSV6ozIX8vmcp3oWU/wSeDWs5ufFr+92qmZan4Xscp/NRu/pwSZURdJekHwUTYGSX3ZfgB/eyR4A8ExwTWZbg+62aKa5Sb4mYTIYEjzf4DGivXYo5Qiuiz0+ItEN4XW0L+XlK59pxelPkCVUhDNx5vMe9wD03pitNgKUwMyv8I1Vp4GmFz+zyDlQtXB6eXBZ8Ru2rXMAPUTa+fXYzzS3DlvSYZSUpkmFIKpa5jc4B2qv1AwGCaGDS7PgDwCp8CWSbZ/wAcXSZwvwk9TlUziaOU+QgONljVjFXfWt6ZAGbuG3WQKi/R/hTBTZ3WMRt4p3fuYCrlPHNTNNxGoAenjz8Gxq8Rhhvr9sZ1ceYIQWm0NJ83qgs8mCyj5TCsLcKM3rnhDap9rjmtXx6WsOv4OmleNoPWds0WMvbdUUaCXUtBJiypGISDPm8YAmsbR2E3eevMfUZ9HXa0MD1cW0AYoXy+HYGtTLYKMBwwYVIyRiZgYghEux8Vfa7MBEtEMDMcB6qLmpO+RgrbvnWLzu/iC66A8ACgz90+N0cAa7sZBZmq5hnbe2UliV4XN7ze01q8shmiO4LmeXUN8ft9QWtSMUqQxiOy89glSRgkh3FvC8I4v42auW4n12EYsamUfkvdvF1JqKH231AQS2uwsLQBzmQV/GCdnT73HCm0BG+Ag3XVPeKgT/B5MmNiE11o9MRfoUhIzLu2qBwwuMAwAfjQwUtwvwZph/r4RQU5qlE04eqSo7dCaYMmuBKC6cCXaAE18vxaGYj8hc5TLPIupNwrt8q5OPCxRcc42XASMi4h3uDXEwqKfs4Tk4gs6uu2w0UtUlMWhc=','PENDING',0,NULL,'2076-12-13 21:06:02.884798',NULL,'2076-12-13 21:06:02.884798',NULL),(12,'997a7807-e594-404b-b098-3c48eb29b691','mail','Worker-1@example.org','You are in: Packing','1.DFLnmgH9uc/xwrZ8Wtcdz3Du6tsvi4q28XOZN4NVz5mUShjhLzTJpoM088TtTV4KEiLTIXzyDLRK6WRgmN0FMSEKOhnau1K761Af4D8a/8iP9fMg0tOk1EGAFeXpOqGSjPt9V1wQQwTfvmW8O6KyDV5F9yNhUGKBJEDhBR//0BUGZTBavCqt68BNGebQLiUS2w4PM/yaXlyEPmCgtl6H1gD6LG4iZ39EvItvBMJ3ArkCFsJ6MfmRc8UVhokZNIIR9s+Nr9Q91mt3xAhEFPFhtE0Aa9+QsZR/991r3vEdqFr6tsfrpFiDPSjkD8PBmseFZsqRPW0g7QfAJ3N5NyEpBGED0vlvZDCS6IABpvI5hDVIagHLU9BTMPSe4upw6lZLxTE4IphYghvMK4cQbIMug49enW51cOYX4fmjq0jwwidNvJLn62Stma39LKSacLD3K1bIT5bXEbktr9aJ8MHwc9G94SdagFISw5pVPPrdMzleBzm9zCettGEpCRm29Lbug1RA0uHphIyKJjSdM56mQeO0j5h1DLWP513yCfmZJgzFkgjjEkBm1OjsiIYzplPcSgVM+/S9lbyvLWjjbvcqSvmUZYhffOSTOXvJ1Gf8oV6aHXXXFy+RGt9p5lDFWkHde6+8BJsuRf2onWKYGIjfx0TQ5m1PmRJMtriINjf3qtSvvQarECiQ5n+BOilFFiD243egMz3ZzxrxueQIQYU3djpBmMUH1I2osQH00qQwlgb5TeeuTKkYdpiDY8wCzyW04Z1mV/MonGgyw/I7u6dtjRDaVm/aQic5sc5Q651f5BQtJHM7I7uLylPnolYrET2q2k+Rb9X2ScNwb3XrICr/sYv0dWXWqxz+HF0xhJIeZyLWwD5megYNMQiiFK696/y9/kQapkP7ZtWTgtaRvV4c66A4FVxXz0eERsmxUGHp3hF4xRHlX2eywALOgIaaGPNyOMtgkslOWafghX8j0pkA5E9z8aT+N+e6Sbn5ZlDYqON9gEtbj5kuWcgPGg+lFoFt9DefGcN0WlZcBGshrcZ1Y2Gc2Vln8FhxPsM/eUVdk0Q988IEMMi5Ob8GyCSAXqcvax0W9Dcc26qcbTwYCftTSb2dUjfDQQMc9L8jYZZ+c8+h+3wXLYIVRvhhG05ibtWA610xxBnuOA8hhV3uYz1Zk6y96FifR/BG/6FCk7oHmTxO6KSsofJW/Rqd5b/gjyYdPGJwKS4rlh0eSMECj4tNF7j8y5Q3qGAqppPgWmoXb8p/e3DZCIGCn79+vjsjp1AQ2iSQjBvcwCQxBin2/ZNC4p24MVZYYP8rSVzs8hj3zRpE8ypaSk5OsAlERuJhCQoUD84F5LIA5Bvn4b67zOo2KdQTcFozINVsraXCG0Lbi+WxanY96QLpaBZ4EGTqJZZqyTECgr6qy+gyAAug60O4H9rS4uCc1q4Kcuf0Pex3JMJBL2N1UVYgm6xO4fZswbiYX/aEA+pu20BFMGCWEflW+iHr3iXwodmYQz7CH1vKrgsDi635yc7O1HK3JObz81i/I4t/oizVLCCyBpYZGUNmqyMJ7kojc+NwkRHOMKJZivr+frZkYPbuXhAp9kqpKatrLSpdsWxfEqHCcYd+3XV6ANVn+bqijFC5qr9aQglZsAt6djvZcQuKiQstAe0evtRgGpXfqh3f2O3IOIfHMqEhxRPUdxQF3a4ju86LVhxs','PENDING',0,NULL,'2076-12-13 21:06:02.908184',NULL,'2076-12-13 21:06:02.908184',NULL),(13,'c384f287-ad10-49c9-bac2-55d29f56b0d8','mail','Worker-2@example.org','You are in: Packing','1.2KEMBfLLEfinAfPzbfaYpQST9hQVfYBecsYtBuFbqPnkxa+QPBzaTLBkjTL/+DSE4BSs4YZ3fR4pjVlq9VszMPGpZz5yyH3vRhlNp0DJDhR4AzGN3lBYGonXxq32gJQAEDXWohS4uq1s/QuHYdDb+8b75e8tMUY9TjiLvkK3Wu0SO2Ix4ABHM3M+XSTGiA9BOFUzVydeZQbB9YLAFJuUWiX3etvoXXOYI2/cziH31lbEVi3CpDk0qLpO8Jcg36XGYOoyijvweVPUbRrp04NliJ/t08MZtJSe3TvApfsuphylTDGf0ZVZBqR3eUCf/RxkZPhvDqOvrD00Ad0gzB01mJj46D1Pj0QSzVMVHbahBxkAw65bzvM8YedrSDzmgzNhqJw1RCfuE5VxEsInSeZASuPbyEJiXBxpeB+4GuFZ4Vzd8rWxJeu6nzHsTeRD5+yXdfxeokke629aGzAikVWajOVv+mP818It5HSsnIBUm/1oG+YAai3rymOb691tHom57+oUbW6Tjov7/g2P5vVH/Ht2jxIQG5FX5heingER+AfvABNJsamui0ZLKh2lgTx65ncRwxs+CUJ4X8bt8WequhMDusMQfQ+BwySs3iSowV87RC9BeTYAeYMxzd5+lfBBdPgfMR26XcMi/eErC8lBu2VFR1Ls1v/EI/Z5ACsBemzOCdyJWJnnMjEwPlxinum+DtqmCXQBxlxh6+Y+g6MIZeHNU39NUlcPk4/8j/l2Vdey5DURFMer6jP5GJK+ZwHt9hp3R5kPxUEfAzR1fDK4cCgwvxherHT7zTfhwr9unPbi8HheQS/qto9kekAVoVngCU/8zKO7YY2IcSAju13WuJsRTWCbNbME5y51d/5TDEb5OxdG4tGSxZkIlG0wwZdyq+0RMVKlZNvm8Q2eg1s84EEpAQ8O5bOaiNm09FTlGTBZ2B9CtA2BJ6CBxlHPvTW7PVVMQ/cFM8nCRI0L35umtve2d3cLSO7wad1J8xaeKChpGTGtdyLEQNBIif94pH+gHpx4jM+NWwbtJvbEpUpcOTW0Senu0IDOCAkFSRnPoK8DXLTIfkYIugz/h3TIrX3LK7h7LIR72rE1Km5+rYWjyUgdjdV1y2XMz9CwKGjHJvE2Y8NlJUnJedsrdiApIyYXcJ0fQEAB5wv4umMSz+CPMbPNr7PFLK22PNm9+e5/Lb8BXT51U7lvXpwNp2YFkwHcPEg+VXda5QssboMiql4PaaYsbeOgVIrfX8F4mw5FNips3UC3VikMUAvZ7RE0y+LW9kjHPuzQVQC77jgUojhGxU2+121yNBTxwKla/g64F9n9N7Q661JszZLnHUp9YkRstqoLgwyOAqLal6HwhyMie4KlcX2xOWRujdADV0cigHGzLhxY1zUP+Q85BaeVuT4xGM0HaP47zZAb6CCzcmvJuIPGNGK7WF2Hch5gwNf8VdZBtsDDDxwT7JpkKoJBjhzcoeCLwQqyI36EkLEpQiS0JzkmysceoaEKVfrcspHcEahj37MCR48UoWiLX3vHw026r71GjtRU1FZ3bBtsW3dza2RvQ8evu5uOs01IAJ0f0UXXYrv4YflF1wGOpHuRQXdb7FpKZCBT2VAs9WtBcU/U2bCfWHbo3y+dIS8qWtg3jbJWc9yXRnLt091itoO2/lU5lpy1Yt9H5AE/EjRkVA/Irqe8dFO/hrl2l8k9XR16CpDiFfFiEecx59CYf7EGnGFRCVKz4LKKFoo=','PENDING',0,NULL,'2076-12-13 21:06:02.930615',NULL,'2076-12-13 21:06:02.930615',NULL),(14,'bb7c6254-0206-4dbd-82bd-6c402fc8c87b','mail','Worker-0@example.org','Cancelled: Packing','1.685iil8pFptfg4+OVLoQltLDQO1lMZRSC8USVRJogPnvnj4+BDRA81Gj2Jz/Gd/zCOrxseja1wYtgzFrMeeZmYh/Nws4io6cs3yTqQglcYSd0SQjopl0b1pYdAU2QXvEkQJFQKMtzAlBH/NrlELHThwYQ/+3D1n8WKaJJ+yLgV8lo+6mwTjJP4gOAXuQNntF3NJv0Yexaw/x3eQAmGhE20/UhB0WOXEDxjOQRoG45gZhZ6FPxvocYMfqefqqDG1gPla4iN8kwkrPE78ErbeKQ9X3+AADZf4ZizuSNe1lhSeL3cgSNB3yRzbfkfhKKQ28dspUwjhO71pYSn5I7NSyzqudjyNXZ6KpwjIM7Dl0W70tY0IPZ9Fa095a4CHTrlKCDTvnlvsmZyFPcPIrkTdxvngq8GN8v3z2OAYKi70+j1OoFrN7g6/gQo6hbUjxUqZWAu3dDuO25HaMiNnY+Enpcl8v4evTcQTRSGQjBFCDfvHQUj58KW8iJpVC38slfb97+mYMAVZtGzRKtw5zU7RU+EKkXoaEt/ItSxVr6FxtKxBWmj9PoR/g/RCLaBusZXvlIlTxDsZTvEXnpEGbPOsrQAwvM4tAzw9ytGTNFHclG4RxxLXHdI/b1YWLLpprLgjIy4drsQQFpKrmr7ry2ytkbYBeL1L+OZgQMOQOcriT0zhxNr/QLOY8u+Swwvqp1hAgG9dASGJYZDocJ8oYuUFayc1Z8KcNOUFds7PSaNe6/YEum54+9LFGWm1Xl2HrzD70Inu8IqtrlmJ2+Ek3cXkETusnU8skgF3nLJBc87HVPpkFsb7PqWG2167bvmkvdHrXKsthxPa+fGSWREIiDeFZYyWwGuBh30TiUtcSHZIgROoz6laRGR4IGOHraw8ESJsL3I8T9qM/L3gn6fhdeehxha09FdAk8WfkUZ3EkmjsKL1CdwBmSUrvRPCtFHtO+TVNSUl/IPiiqHwyWmwepdDyiLYU5mzk2YfRoNIj0WU1DDjDPxo6XcK+e0GPBWK6cGHYYsk/qe1lZLz1vciABIx9yl74Des6sTSKJpySHvwJZ/q9VmdSiiRQqAwTW5HSLF6k/2sJzy7gjstDjzgRP7yUFtqXpo558gnUpUfEXbxK4fTJppOg2iH55sEuVGpIipghh5YgjjZdIpMhP3xZC48VI+EqnUKNozYXjduBCYs=','PENDING',0,NULL,'2076-12-13 21:06:03.164624',NULL,'2076-12-13 21:06:03.164624',NULL),(17,'8fab014e-71ff-4a3c-b04b-4a9622a917d7','mail','Worker-0@example.org','Harbour Logistics invites you to their shifts','1.JVdlv/I020mNPRwgp1sIN/IJ6NBM8ajFJ51GqGbCXUpIyHUEkABGUmslD7RZa8zHlTDWesHWkR22eSf1MuBu/i71rAl3ywgkqaZYjYYdf/TRxuP3hcGPhL0Sb3Us4rfbFUY9+En16XrGpdOmcbfEMWMv9IBNmdCwgcC/+MpsN2bWVLAUT5pestENciMctOVi2MQAfZa4Jjr4RaFsS4BsgTriU5uTu7zp/PaGYPh0VOQ97ZaIypsulGCuSLhhxULEaVyxzla7MMSxcW0xCZ6Feft5tU7RHpX4NMDWUvozON/qYDVXL0p4NGSH23eK5dmq/YHiFgpLVv4rSj2dCF3hTI+XmaaeQrgd/IbsZcO0zwbuLLqnLFp5JWEkhRM0yHjjJRyls3MPVH2w68HmSrimUdDcl1BbjqgyUDJmFnRh+0sUgBwPOBR6id2ouPD8Pm/hLTnS2iMbR7ALA7rntKkb4ZlJtZhELcibixeX+35GZnwevFSoOhTK6ZXSxXxZ0VEepr7vT8eogkkMnnRYPuUG2s6+cZT2Bnmh0Vg2bio9leiOtGXIlcZMXDVm7Ht9s1k0mnlXoMbEK7yUl/o1yDZwbHsDCbyZ0Yd/ln8FYCmQZTN6j7plY2bfQh+Rvb/9vSulVmzT1cIDI2ADlrNRziL/RD23Pk5dUpGkQ/Iiy112h0cSrkgleHAgeKA7dUCEVaJus53jF2prF/7DeG+ERyXe4j+xQChaCi0wIM5tDM/0ycd15eYLuL1ZsAjC7wdr7UKHDmJcx2iV8vjiXoPJ+rvLMobFj8lP7h1cgPZ9EJqV++Njc0gu1p2xwSyDS2fe2wGkY+JFzQCkr1+Q4fDH8wM22gXc9WngcN134+bKYoyaEddCjUah/yT0sKESMLmpeYIEwfECP1RCql+ZKotkNXezk5BMVdzowC+GShCK0tQ/wGt77OjcBWzNtjyT5ARgNKflG/01I+T71S6tv57jBvQm0K+LmZ4WpWGF3aqClYwu4vI8MJ0ylGEuQegbaHK2ryEFiB2BqGkerS2i/L+UvGSrhHoplWMSTwUljoXdedtvzmZSfjUnlZIAvb+KvrWWOb6ZUoFnSF7cHlMO+USD8VQWKqGUzPnhW3k7W/Mjjjlu7ntbEwNhci74URx0f3vIpY7uj3bF7kw0/tExtzvrGrhcRhw2kRu7fuH3Z3C0vza15SVOWzavYAtti7PZyAh+YDexmq+vwsxuRigt/Lhv/VB8XlVFuhJHXH7oOLX8/YsYsn4tg6RUdDiEt1qj0JYv/Az4qFUKpIbWWkvpA8650iaFqZ/hxpNRHsZOA1RslOxEuxbMQs3Ae0EsqKIuobUWPwqGktZUc66zj5cKJlFknzSrtrwXxRANi48k1GTR0Q4QIbgMSi+jFG3AuI0qjXxnoHqtF5hhGJZ1Ne2wr8hcmb61mOT9xrpyIHaO0CvxOYEwiFoR3wwticsMhGJX9I7sd1WATpTjemn4gSS4sjICIQC2eS65BItjVdlGMP8qGwggoIA+xFrE3TI4kntzRVrrNDJ0wfz0+mdFfCcdbrMy/5GLuwnh9y+wunF4yHAXrWJ2yQpIHd/Zk9HAalWDd6Cao/zQjcn8tKhXWfpobOsOjKGkYt7aaS7RcrHLmqqPwLoa1LsTVMgownXSb5LkZgmXSRxxCtpVPwrtR/XL8mtDTBDFvsGe+QxkADk5ryLYYy2zf+TEheq6/p98kymQevHdJk59j3py7v3mdt2LqVwJmHsFqS6Hv8BR9pEV30zg32avkpGjJJKtRyKZlaUxH2boeTqBMmiI52AN1dDCTGvSZdyMpPYjYLMT5EAQbpfBZSy8Ok4cj18Qq5pu6HRR63Ae5scizIErz5iGL5ng2EvxuAxMww==','PENDING',0,NULL,'2076-12-13 21:06:03.472912',NULL,'2076-12-13 21:06:03.472912',NULL),(19,'a84b1909-5352-4804-ad0a-e530e1c28d73','mail','invited@example.org','Harbour Logistics invites you to their shifts','1.4izLgi/ftPJsKN03w91WpsUaYMaUYQsgxUiJllPZGJ2kYcqv7q1v/n+pQQqlP4GJA/gj1lbYmJQIMxsd+RGKevAAOFOVpMx5Uew+ivImaGyLf+q2aIPx4IgFG27MUfbxs3JwWGYAjOkFLsd6MlG6Nrm2j2w2v4IRO/UxoPEbapRANY8c/Zl1rSCHaa6g/oLSYj9/GbB+gv5BEyV9xFbRFMaU+Cvh3PkRB0g1Tg/Ght1rPMROPQETUKMilXkQptXklvzJC9WFZMi8HObgVGoZSz1N36csc+vMvEEoXnVfLimKL2ExVEU7vbBrAXB8Lwm895zybCY38eeiM9Ws5xRW5pa741PEHWuki3B0wA4deXtxOLyXFrMZEMcQOv9IOEStakJNPixd5LPQeG5rcX33txJ92KQKufYtcC+r7qRmB6i8ePNN7Z3orE1eqKg9iZ5IGo86SnBKJPV86R5sflC51LkpY78Y/9tpSE51gkti/yIe+Ge6z3oOFQQu4jJgL/1kt/RK8s/3rEvU+LsT/MlH+m7Rw8iyrjuzxjGk80nXqEWbIvmPgRczExs7OHTdg3i3EuoEszCeRQpYaZWRevZUliVQoY8ztl3RktQNczlpDG+iLwUhKTCCPQXXW0y9pV1uvXX7L7pD8QJkLdv9eCsvZD7piYxJQYOvFV0gzSrT5VMte2xt/oeQSscxC5fQkcAKuqQy06n1W41bgac85GgOEwCXz1UP5NApBfQbc8oAUkkJZK1I7hiilwXCPYwpyeqGuHeLd7nrfBO8z7b4cCik5s29PTJ5wJ5WQ+mC4LMbRNA5OZEt79GWu0Lfv5gynEcnO5K0zPYOjLM79yplI+8VVdlDCgMWnsE+Jecl5D6tphWTNodKPBeXFvj4O8HBDcDl4KkD8pmtq+gVdnkwoIA/FLrL+Wed3fuEwIgfb8csKaub3cQM9mTVAXNL0NMfOjUXXtD9x9LNT6SlLnSLkrHBzngc6l2s/4pu7a91kK7NC/TA6hX6N0b6NSa2oDwsvMZuPb+LvKk58xCJH57sQ1CAN3QOeI0Ca9KTgadDM4N2JMA4Bc2wN8KzCMpvuoQn6FAz+VypXMscpoaXCrrx0sP1xttP+zcaK0TnWtjrYHlIStU5Vsi0RpLh7gaQH/erNK5oddV1m+wFx2enrYfKCcMD+wuVgjirXpZosxyiHek+P8+eDAiISIb23XZJ371Qmy7yLGHA6Gt4j93enIDPbsZanWG1/I7mUhQf2Cswkqlb2wLSaiaepYDqPMbqYFt1pbd7W7aa9ljvLdmeQWRWF2UMAxDg11x9tSS/Vq8Vlw/w0eXLGRfPGvaSncVhLM4HlQE49EVquZc+vZlCfzqUpTPcbS3K9sWBVmYXrBYGREHTvRXN+s6cmoLLzgWYEFsN3252fRvoMvFT4i+KxIx3yJKNOIyDqWgMybGDPVI+Xpnni31zSBEpHSmeL/BxPRx5NkORjasHXcxa08PF6jErGaWqosR7m5e4zdYcoG1jMOgNCSWOmp3bYEV2Zpf62W/X+m5r7MvT6GlgnjhB4OuQrW362meICnn6vSN9Zio1M+o/F5sCgHqC4YffGm6qW2txu9FzwdFXwAFN5zSgZUAgoQlnyywqyk8QcMrKGY3H0xZG8oaMQgUDHh0iD+xYmUh6RxPBb78bBjFQX+8jM9aaoqiQ74yx84okg3rqcW2BpDC3ldVhTT4hmgxI8Lr4MaBJsuCwQW0kDJt9poEd++Tun1XHR99fhgYl7II9Y0W4MNZtMKa3dhUmIBit6O/4g4+5iaqStqFvgRVGe5esQ5zMysDYkKOaF6VGvk4NxEizThKwwtkpalZUdYIXrsqrJu1IBRU1cf8mUpOBHrbD/Qkb','PENDING',0,NULL,'2076-12-13 21:06:03.982009',NULL,'2076-12-13 21:06:03.982009',NULL),(20,'d8aecce4-1a82-4f65-ae2c-03dae823350b','webhook','1','job.created','1.ml5tEY2G4LpNboXWo6qBTijuvAa7aFiZHli8Rrj1NmfIwFkVZT0yDbNklH6g/L+PmRiI8PkL3cC3l4lfhLDI62WtiaTmjnWlBZvnwq5IE+NdsoP86u5dp9lJQ21h33Js5ub0VS151PfUTUWOMlWc/hINZBbIX2CvuRUI+kCNsslMV6YCq/qALfj3udr1CLk6N2dTwQducJJfbPw/wghQJnE4HV1HspixJFtFtMBvWB+EQsyVqdfD045oIdm1Bqlc5bp1iLoU/dhiXOzbWZyUhsqGG9M9+xJfFpbK/ozXIpptzC3mo0cZHo5zVQv0DQPvf32l4qIOV7N1d5j1TqiaJWqYv2lI4ikWfIq4sOF7oNkoWJgk7nRAFseCWiJiM5griLOtFWrxYUeA5CYgJFHon3liCWzNazjEZ4P3vfInzpB2JyRub0ZjlqzxOqvoEg2Rq+Kpr7uYNp5IqDFmyiwiPUg35jB/Qu3s3Ws5E1T/a5AUP/myQjS1XoWDzq+o8fESe5XDWt6WT4R5CqaEbMtC4VUHo58sTZsol5b51Zx9dXJmj0K+eCZW3q8+QiBeK5+nRzHFmF94EsUwXYDp/KV5','PENDING',1,NULL,'2076-12-13 21:06:06.348688','the call to 127.0.0.1:40903 failed (ConnectException)','2076-12-13 21:06:05.212603',NULL);
/*!40000 ALTER TABLE `outbox` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `reservation`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `reservation` (
  `id` char(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `job_id` bigint NOT NULL,
  `places` int NOT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `reservation_job` (`job_id`),
  CONSTRAINT `reservation_job` FOREIGN KEY (`job_id`) REFERENCES `job` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `reservation` WRITE;
/*!40000 ALTER TABLE `reservation` DISABLE KEYS */;
/*!40000 ALTER TABLE `reservation` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `sign_up`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `sign_up` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `job_id` bigint NOT NULL,
  `worker_id` bigint NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `live` int GENERATED ALWAYS AS ((case when (`status` in (_utf8mb4'CANCELLED',_utf8mb4'EXPIRED')) then NULL else 1 end)) VIRTUAL,
  `reason` varchar(500) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `checked_in_at` datetime(6) DEFAULT NULL,
  `finished_at` datetime(6) DEFAULT NULL,
  `offer_expires_at` datetime(6) DEFAULT NULL,
  `reminded` tinyint(1) NOT NULL DEFAULT '0',
  `break_minutes` int DEFAULT NULL,
  `paid_minutes` bigint DEFAULT NULL,
  `hourly_rate` decimal(13,4) DEFAULT NULL,
  `currency` char(3) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `amount` decimal(24,4) DEFAULT NULL,
  `needs_review` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  UNIQUE KEY `sign_up_once` (`job_id`,`worker_id`,`live`),
  KEY `sign_up_worker` (`worker_id`),
  KEY `sign_up_roster` (`job_id`,`id`),
  KEY `sign_up_by_status` (`status`,`job_id`,`id`),
  KEY `sign_up_offers` (`offer_expires_at`),
  CONSTRAINT `sign_up_job` FOREIGN KEY (`job_id`) REFERENCES `job` (`id`),
  CONSTRAINT `sign_up_worker` FOREIGN KEY (`worker_id`) REFERENCES `account` (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=14 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `sign_up` WRITE;
/*!40000 ALTER TABLE `sign_up` DISABLE KEYS */;
INSERT INTO `sign_up` (`id`, `job_id`, `worker_id`, `status`, `reason`, `created_at`, `checked_in_at`, `finished_at`, `offer_expires_at`, `reminded`, `break_minutes`, `paid_minutes`, `hourly_rate`, `currency`, `amount`, `needs_review`) VALUES (1,1,3,'ADMITTED',NULL,'2076-12-13 21:06:02.316637',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(2,1,4,'REJECTED','No licence','2076-12-13 21:06:02.384147',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(3,1,5,'CANCELLED',NULL,'2076-12-13 21:06:02.411094',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(4,1,6,'PENDING',NULL,'2076-12-13 21:06:02.439720',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(5,1,7,'OFFERED',NULL,'2076-12-13 21:06:02.458690',NULL,NULL,'2099-06-01 06:00:00.123456',0,NULL,NULL,NULL,NULL,NULL,0),(6,1,8,'EXPIRED',NULL,'2076-12-13 21:06:02.476223',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(7,1,9,'WAITLISTED',NULL,'2076-12-13 21:06:02.499747',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(8,1,10,'CANCELLED',NULL,'2076-12-13 21:06:02.526300',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(9,1,8,'PENDING',NULL,'2076-12-13 21:06:02.750882',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(10,2,3,'FINISHED','Longer break','2076-12-13 21:06:02.878618','2020-10-24 19:55:00.000000','2020-10-25 05:02:00.000000',NULL,0,45,502,1850.0000,'JPY',15478.0000,0),(11,2,4,'CHECKED_IN',NULL,'2076-12-13 21:06:02.903670','2020-10-24 19:55:00.000000',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(12,2,5,'NO_SHOW',NULL,'2076-12-13 21:06:02.924829',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0),(13,5,3,'CANCELLED',NULL,'2076-12-13 21:06:03.133119',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,0);
/*!40000 ALTER TABLE `sign_up` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `stored_answer`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `stored_answer` (
  `account_id` bigint NOT NULL,
  `idempotency_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `fingerprint` char(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` int NOT NULL,
  `body` mediumtext COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`account_id`,`idempotency_key`),
  KEY `stored_answer_age` (`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `stored_answer` WRITE;
/*!40000 ALTER TABLE `stored_answer` DISABLE KEYS */;
INSERT INTO `stored_answer` VALUES (3,'refused','2afa28f32d4e719de62caa96e534c8529aea666b7fafa60a02df960c1aaa5ab7',409,'{\"type\":\"about:blank\",\"title\":\"Conflict\",\"status\":409,\"code\":\"already-signed-up\",\"detail\":\"The worker has already signed up for this job.\",\"signUpId\":1}','2076-12-13 21:06:02.360055'),(3,'seated','2afa28f32d4e719de62caa96e534c8529aea666b7fafa60a02df960c1aaa5ab7',201,'{\"id\":1,\"jobId\":1,\"workerId\":3,\"status\":\"PENDING\",\"position\":null,\"offerExpiresAt\":null,\"overlappingJobId\":null,\"reason\":null,\"createdAt\":\"2076-12-13T21:06:02.316637Z\",\"checkedInAt\":null,\"finishedAt\":null,\"pay\":null}','2076-12-13 21:06:02.339107');
/*!40000 ALTER TABLE `stored_answer` ENABLE KEYS */;
UNLOCK TABLES;
DROP TABLE IF EXISTS `webhook`;
/*!40101 SET @saved_cs_client     = @@character_set_client */;
/*!50503 SET character_set_client = utf8mb4 */;
CREATE TABLE `webhook` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `environment` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `service` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `path` varchar(1000) COLLATE utf8mb4_0900_bin NOT NULL,
  `credential` varchar(100) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `organization_id` bigint DEFAULT NULL,
  `events` varchar(1000) COLLATE utf8mb4_0900_bin NOT NULL,
  `secret` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
/*!40101 SET character_set_client = @saved_cs_client */;

LOCK TABLES `webhook` WRITE;
/*!40000 ALTER TABLE `webhook` DISABLE KEYS */;
INSERT INTO `webhook` VALUES (1,'env-fa795cf3-060f-4746-978d-f2b5ba23d8c1','pay','/hook','payroll',1,'job.created,sign-up.finished','1.iNkCDGkBS9Bkcym5Nz3NxzgiL7WWKmiIKm+4qNJVsGoGVJFSSpRGSIn7P+v/GlAJ993jXaSlqOeEsq0GiF6j47ELJlLT2qOx/9Nr9/xe');
/*!40000 ALTER TABLE `webhook` ENABLE KEYS */;
UNLOCK TABLES;
/*!40103 SET TIME_ZONE=@OLD_TIME_ZONE */;

/*!40101 SET SQL_MODE=@OLD_SQL_MODE */;
/*!40014 SET FOREIGN_KEY_CHECKS=@OLD_FOREIGN_KEY_CHECKS */;
/*!40014 SET UNIQUE_CHECKS=@OLD_UNIQUE_CHECKS */;
/*!40101 SET CHARACTER_SET_CLIENT=@OLD_CHARACTER_SET_CLIENT */;
/*!40101 SET CHARACTER_SET_RESULTS=@OLD_CHARACTER_SET_RESULTS */;
/*!40101 SET COLLATION_CONNECTION=@OLD_COLLATION_CONNECTION */;
/*!40111 SET SQL_NOTES=@OLD_SQL_NOTES */;

