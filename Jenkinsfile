// An agent needs Linux, Maven, the JDK tools named below, Chromium with its driver, faketime, curl, jq, and Docker or micromamba.
pipeline {
    agent none
    options {
        timeout(time: 4, unit: 'HOURS')
    }
    stages {
        stage('Matrix') {
            matrix {
                agent any
                axes {
                    axis {
                        name 'SERVER'
                        values 'payara6', 'payara7', 'wildfly'
                    }
                    axis {
                        name 'MYSQL'
                        values '8.4', '9.6'
                    }
                }
                stages {
                    stage('Verify') {
                        steps {
                            // server-config/run picks Payara Micro 7 by the JDK.
                            withEnv(["JAVA_HOME=${tool(type: 'jdk', name: SERVER == 'payara7' ? 'jdk25' : 'jdk17')}",
                                     "MUSTER_SERVER=${SERVER == 'wildfly' ? 'wildfly' : 'payara'}", 'CI=true']) {
                                sh 'mvn --batch-mode --no-transfer-progress clean verify -Pfull -Dscreens -Dmysql=$MYSQL'
                            }
                        }
                        post {
                            always {
                                junit testResults: 'target/*-reports/TEST-*.xml', allowEmptyResults: true
                                sh 'tar -czf reports-$SERVER-$MYSQL.tar.gz --ignore-failed-read target/*-reports target/it/*/logs target/it/screens'
                                archiveArtifacts artifacts: "reports-${SERVER}-${MYSQL}.tar.gz"
                            }
                        }
                    }
                }
            }
        }
        stage('Faults and deployments') {
            agent any
            tools {
                jdk 'jdk17'
            }
            environment {
                CI = 'true'
            }
            steps {
                sh "mvn --batch-mode --no-transfer-progress clean verify -Pfaults -Dlarge '-Dit.test=EveryFaultIT,FaultsIT,RunScriptIT,*Check'"
                sh 'mvn --batch-mode --no-transfer-progress verify -Dquick -Pkeycloak'
                sh 'mvn --batch-mode --no-transfer-progress verify -Dquick -Pclient'
            }
            post {
                always {
                    junit testResults: 'target/*-reports/TEST-*.xml', allowEmptyResults: true
                    archiveArtifacts artifacts: 'target/*-reports/**, target/it/*/logs/**', allowEmptyArchive: true
                }
                success {
                    archiveArtifacts artifacts: 'target/muster.war', fingerprint: true
                }
            }
        }
    }
}
