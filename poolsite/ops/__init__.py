"""Operations: backups, the secret key, the health check and metrics."""
