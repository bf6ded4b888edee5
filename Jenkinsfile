// The agent needs a JDK 17+, Maven, and one of: Docker, mysqld and redis-server, or micromamba.
pipeline {
    agent any
    options {
        timeout(time: 40, unit: 'MINUTES')
    }
    stages {
        stage('Verify') {
            steps {
                sh 'bash .ci/run'
            }
        }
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
